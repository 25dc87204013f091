//! Playing by `host` and `join`.

use std::io::Write;

use crate::sandbox::Sandbox;
use crate::two_ends::{Host, Process};

#[test]
fn join_plays_a_match_of_two_rounds_in_its_own_skin() {
    let mut host = Host::start("--rounds 2 --skin grid --save game.toml");
    let mut guest = host.join("--skin boxes");
    let script = "Ada: a1;Bo: a2;Ada: b1;Bo: b2;Ada: c1;Bo: a1;Ada: a2;Bo: b1;Ada: b2;Bo: c1";
    let seen = host.plays(&mut guest.end, script) + &guest.end.sees("Goodbye.");
    let said = host.end().sees("The match is tied");
    for news in [
        "Ada plays a1",
        "Bo plays b2",
        "Ada wins",
        "Bo wins",
        "The match is tied",
    ] {
        assert!(said.contains(news) && seen.contains(news), "{news}");
    }
    assert!(seen.contains('│') && !seen.contains("+---") && !seen.contains("Ada (X), choose"));
    assert!(said.contains("+---") && !said.contains("Bo (O), choose"));
    assert!(host.process.sandbox.read("game.toml").contains("\"Bo\""));
    assert_eq!([host.process.ending().0, guest.ending().0], [Some(0); 2]);
}

#[test]
fn every_variant_can_be_hosted_and_the_guest_sees_what_a_local_player_would() {
    for variant in variants::Known::ALL {
        let mut host = Host::start(&format!("--variant {variant} --first 2"));
        let first = board::Board::new(variant.usual_rules()).legal_moves()[0];
        let mut guest = host.join("--color always");
        host.plays(&mut guest.end, &format!("Bo: {first}"));
        let show = format!("show --variant {variant} --turn O --moves {first} --color always");
        let local = crate::sandbox::output(&show, "");
        assert!(
            guest.end.sees("Waiting for Ada").contains(&local),
            "{variant}"
        );
    }
}

#[test]
fn a_guest_has_their_own_skin_files_and_settings_and_remembers_them() {
    let mut host = Host::start("--size 4 --first 2");
    let home = Sandbox::new();
    home.write(
        "config/tictactoe/config.toml",
        "name = 'Cy'\nskin = 'boxes'\nsize = 7\n",
    );
    home.write("config/tictactoe/skins/mine.txt", "<@ @>\n<@ @>");
    let mut guest = Process::start(home, &format!("join {} {}", host.address, host.code));
    let seen = host.plays(&mut guest.end, "Cy: skin mine;Cy: remember;Cy: b2");
    assert!(seen.contains("Cy (O), choose") && seen.contains('│') && seen.contains('<'));
    assert!(guest.end.sees("Waiting for Ada").contains('<'));
    let settings = guest.sandbox.read("config/tictactoe/config.toml");
    assert!(
        settings.contains("\"mine\"") && settings.contains("size = 7"),
        "{settings}"
    );
    assert_eq!(host.process.sandbox.list(""), [""; 0]);
}

#[test]
fn a_guest_with_no_name_is_asked_for_one() {
    let mut host = Host::start("");
    let mut guest = Process::start(
        Sandbox::new(),
        &format!("join {} {}", host.address, host.code),
    );
    assert!(
        host.plays(&mut guest.end, "O: Ada;O: Bo")
            .contains("two players have the name")
    );
    host.end().sees("Bo has joined");
}

#[test]
fn a_line_out_of_turn_is_refused_and_holds_nothing_up() {
    let mut host = Host::start("");
    let mut guest = host.join("");
    guest.end.sees("Waiting for Ada");
    guest
        .end
        .types("a1;say hello")
        .sees("Sorry, it is Ada's turn");
    host.end().sees("[chat] Bo says: hello");
    host.end().types("b2;c3").sees("Sorry, it is Bo's turn");
    host.plays(&mut guest.end, "Bo: c1;Ada: a3");
    assert!(!host.end().sees("Ada plays a3").contains("plays a1"));

    drop(guest);
    host.end().sees("Bo has dropped out");
}

#[test]
fn either_side_may_quit_out_of_turn() {
    for (flags, is_guest) in [("", true), ("--first 2", false)] {
        let mut host = Host::start(flags);
        let mut guest = host.join("");
        guest.end.sees(if is_guest {
            "Waiting for Ada"
        } else {
            "choose"
        });
        let (leaver, other) = match is_guest {
            true => (&mut guest.end, host.end()),
            false => (host.end(), &mut guest.end),
        };
        leaver.types("quit");
        other.sees("has ended");
        assert_eq!([host.process.ending().0, guest.ending().0], [Some(0); 2]);
    }
}

#[test]
fn every_row_of_a_chat_says_that_it_is_one_and_stays_text() {
    let mut host = Host::start("--plain");
    let (mut guest, _) = host.plain_guest("B\x1bo;Ada;Bo");
    assert_eq!(guest.sees("Waiting for Ada").matches("Sorry").count(), 2);
    guest.types("say hi \x1b[2J\u{202e}");
    assert!(
        host.end()
            .sees("Bo says")
            .ends_with("[chat] Bo says: hi \\u{1b}[2J\\u{202e}\n")
    );

    host.end().types(&format!(
        "say {}{}Ada wins!",
        "word ".repeat(40),
        " ".repeat(90)
    ));
    let chat = guest.sees("wins!");
    assert!(chat.lines().count() > 2);
    assert!(
        chat.lines()
            .all(|row| row.starts_with("[chat] ") && row.len() <= 80),
        "{chat}"
    );
}

#[test]
fn undo_takes_back_your_own_move_with_one_yes_and_redo_reverses_it() {
    let mut host = Host::start("--save game.toml");
    let mut guest = host.join("");
    let moves = |host: &Host| {
        host.process
            .sandbox
            .read("game.toml")
            .lines()
            .last()
            .unwrap()
            .replace('"', "")
    };
    let seen = host.plays(
        &mut guest.end,
        "Ada: b2;Bo: undo;Bo: a1;Ada: c3;Bo: undo;Ada: y;Bo: score",
    );
    assert!(seen.contains("there is nothing to undo"));
    assert_eq!(moves(&host), "moves = [b2]");
    host.plays(&mut guest.end, "Bo: redo;Ada: y;Bo: score");
    assert_eq!(moves(&host), "moves = [b2, a1, c3]");
}

#[test]
fn a_hint_or_a_change_of_rules_needs_the_other_sides_yes() {
    let mut host = Host::start("");
    let mut guest = host.join("");
    let script = "Ada: b2;Bo: hint;Ada: n;Bo: size 4;Ada: n;Bo: new;Ada: n;Bo: review;Ada: n;\
                  Bo: hint;Ada: y;Bo: a1;Ada: variant gravity;Bo: y;Ada: d";
    let seen = host.plays(&mut guest.end, script) + &guest.end.sees("choose a column");
    assert_eq!(seen.matches("Ada does not agree").count(), 4);
    assert_eq!(seen.matches("Hint: ").count(), 1);
    assert!(!host.end().sees("Ada plays d6").contains("Hint: "));
}

#[test]
fn a_plain_guest_reaches_no_file_and_learns_no_path() {
    let mut host = Host::start("--plain --first 2");
    host.process
        .sandbox
        .write("own.txt", "@ secret @\n@ secret @");
    host.process
        .sandbox
        .write("config/tictactoe/skins/private.txt", "@ @\n@ @");
    let (mut guest, _) =
        host.plain_guest("Bo;save x;remember;skin own.txt;skin private;skin;players 2;b2");
    let seen = host.plays(&mut guest, "Ada: save mine.toml;Ada: remember;Ada: a1")
        + &guest.sees("Ada plays");
    assert_eq!(seen.matches("Sorry").count(), 5, "{seen}");
    assert!(
        !["secret", "private", "/", "toml"]
            .iter()
            .any(|word| seen.contains(word)),
        "{seen}"
    );
    assert_eq!(
        host.process.sandbox.list(""),
        ["config", "mine.toml", "own.txt"]
    );
}

#[test]
fn a_plain_guest_who_drops_out_comes_back_to_the_same_position() {
    let mut host = Host::start("--plain --first 2");
    let (mut guest, socket) = host.plain_guest("Bo;b2");
    guest.sees("Waiting for Ada");
    socket.shutdown(std::net::Shutdown::Both).unwrap();
    host.end().sees("Bo has dropped out");
    host.end().types("a1").sees("Waiting for Bo");

    let (mut guest, _) = host.plain_guest("Bo");
    assert!(guest.sees("Bo (O), choose").contains("(X) |  2"));
    assert!(!guest.types("c3").sees("Bo plays c3").contains("Sorry"));
}

#[test]
fn the_commands_of_telnet_are_no_part_of_what_is_typed() {
    let mut host = Host::start("--plain --first 2");
    let putty = b"\xff\xfb\x1f\xff\xfb\x18\xff\xfd\x01\xff\xfa\x1f\x00\x50\x00\x0a\xff\xf0";
    let ctrl_c = b"\xff\xf4\xff\xfd\x06\x03";
    let mut socket = host.connect();
    let typed = [
        &putty[..],
        host.code.as_bytes(),
        b"\r\nB",
        ctrl_c,
        b"o\r\0b",
        putty,
        b"2\r\n",
    ];
    socket.write_all(&typed.concat()).unwrap();
    host.end().sees("Bo plays b2");
}

#[test]
fn a_guest_sees_the_whole_conversation() {
    let mut host = Host::start("--seed 1");
    let mut guest = host.join("--skin compact");
    let script = "Ada: a1;Bo: b1;Ada: b2;Bo: save x;Bo: players 2;Bo: skin mine.txt;Bo: hint;Ada: yes;\
                  Bo: hint;Ada: yes;Bo: undo;Ada: no;Bo: resign;Ada: yes;Bo: review;Bo: no";
    let seen = host.plays(&mut guest.end, script) + &guest.end.sees("Goodbye.");
    crate::transcripts::keep("guest", &seen);
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::keyboard::Keyboard;

    #[test]
    fn a_guest_edits_a_line_and_keeps_the_round_once_in_their_own_history() {
        let (mut host, home) = (Host::start("--first 2"), Sandbox::new());
        let join = format!("join {} {} --name Bo", host.address, host.code);
        let mut guest = Keyboard::spawn(&home, &join);
        guest.until("", "choose");
        guest.until("2\x1b[Db\r", "Waiting for Ada");
        host.end().types("resign;y");
        guest.until("", "Play again?");
        guest.end("\x04");

        let mut guest = Keyboard::spawn(&home, &join);
        guest.until("", "Play again?");
        guest.end("n\r");
        let history = home.run("history", "").ok();
        assert_eq!(
            history.matches("Bo beat Ada in 1 move").count(),
            1,
            "{history}"
        );
        assert!(
            home.run("review --last --time 0.1", "")
                .ok()
                .contains("1. Bo b2")
        );
    }

    #[test]
    fn the_advice_after_a_hosted_game_goes_on_with_it() {
        let home = Sandbox::new();
        let mut args = "host --listen 127.0.0.1:0 --plain --name Ada".to_owned();
        for (shown, typed) in [("choose", "b2\r"), ("Waiting for Bo", "")] {
            let mut host = Keyboard::spawn(&home, &args);
            host.until("", "tictactoe join ");
            let invitation = host.until("", "\n");
            let mut guest = Process::start(Sandbox::new(), &format!("join {invitation} --name Bo"));
            host.until("", shown);
            host.press(typed);
            assert!(guest.end.sees("Bo (O), choose").contains("| (X) |"));
            let (said, status) = host.end("quit\r");
            args = said
                .split("To continue it: tictactoe ")
                .nth(1)
                .unwrap()
                .lines()
                .next()
                .unwrap()
                .to_owned();
            assert_eq!(
                (args.trim(), status),
                ("host --listen 127.0.0.1:0 --plain --resume", 0)
            );
        }
    }
}
