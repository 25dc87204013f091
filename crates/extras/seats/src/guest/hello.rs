//! A guest's first line: the code, and after a tab each whatever else `join` knows.

/// What a guest's client says of itself. One that types only the code has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClientOptions {
    /// What to call the guest.
    pub name: Option<String>,
    /// The name of a built-in skin.
    pub skin: Option<String>,
    /// How many characters fit on a line.
    pub width: Option<u16>,
    /// How many lines there are for a board.
    pub height: Option<u16>,
    /// Whether a person is typing.
    pub is_terminal: bool,
}

impl ClientOptions {
    /// The first line for a client to send.
    pub fn hello(&self, code: &str) -> String {
        let mut parts = vec![code.to_owned()];
        parts.extend(self.name.as_ref().map(|name| format!("name={name}")));
        parts.extend(self.skin.as_ref().map(|skin| format!("skin={skin}")));
        parts.extend(self.width.map(|width| format!("width={width}")));
        parts.extend(self.height.map(|height| format!("height={height}")));
        parts.extend(self.is_terminal.then(|| "terminal=yes".to_owned()));
        parts.join("\t")
    }

    /// The code and the options of a first line. An option that is not known is passed over.
    pub(crate) fn read(line: &str) -> (&str, ClientOptions) {
        let mut parts = line.trim().split('\t');
        let code = parts.next().unwrap_or_default();
        let mut options = ClientOptions::default();
        for (key, value) in parts.filter_map(|part| part.split_once('=')) {
            match key {
                "name" => options.name = Some(value.to_owned()),
                "skin" => options.skin = Some(value.to_owned()),
                "width" => options.width = value.parse().ok().filter(|&width| width > 0),
                "height" => options.height = value.parse().ok(),
                "terminal" => options.is_terminal = true,
                _ => {}
            }
        }
        (code, options)
    }
}
