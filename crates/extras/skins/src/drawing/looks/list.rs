use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{
    I64Deserializer, MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer,
};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use toml::Spanned;

/// A list in a TOML skin. One value alone is a list of one.
///
/// `#[serde(untagged)]` would say this in a line, but it forgets where each item stood.
pub(super) enum List<T> {
    One(T),
    Many(Vec<Spanned<T>>),
}

impl<T> List<T> {
    /// The items of `list`, each with its place in the file.
    pub(super) fn items(list: Spanned<List<T>>) -> Vec<Spanned<T>> {
        let span = list.span();
        match list.into_inner() {
            List::One(item) => vec![Spanned::new(span, item)],
            List::Many(items) => items,
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<List<T>, D::Error> {
        deserializer.deserialize_any(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = List<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<List<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(List::Many)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<List<T>, E> {
        T::deserialize(StrDeserializer::new(text)).map(List::One)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<List<T>, E> {
        T::deserialize(I64Deserializer::new(number)).map(List::One)
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<List<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(table)).map(List::One)
    }
}
