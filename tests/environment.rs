//! What the program takes from a shell, and gives to one.

use crate::sandbox::{Run, Sandbox, output};

#[test]
fn clicolor_force_colours_a_pipe_unless_something_stronger_says_no() {
    let cases = [
        ("", "CLICOLOR_FORCE=1", true),
        ("", "CLICOLOR_FORCE=1 CLICOLOR=0 TERM=dumb", true),
        ("", "CLICOLOR_FORCE=0", false),
        ("", "CLICOLOR_FORCE=", false),
        ("", "CLICOLOR=1", false),
        ("", "CLICOLOR_FORCE=1 NO_COLOR=1", false),
        ("--color never", "CLICOLOR_FORCE=1", false),
    ];
    for (flag, settings, is_coloured) in cases {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("show --moves b2 {flag}"));
        command.envs(settings.split(' ').filter_map(|pair| pair.split_once('=')));
        let shown = Run::of(&mut command, "").ok();
        assert_eq!(shown.contains('\x1b'), is_coloured, "{flag} {settings}");
    }
}

#[test]
fn completions_offer_names_where_a_flag_takes_names_and_files_only_for_files() {
    let script = output("completions bash", "");
    let offers = |flag: &str| -> Vec<&str> {
        let arms = script.split(flag).skip(1);
        arms.map(|arm| arm.split(";;").next().unwrap()).collect()
    };
    for (flag, offer) in [
        ("--level)", "medium"),
        ("--skin)", "grid"),
        ("--player)", "human"),
        ("--color)", "never"),
        ("--load)", "compgen -f"),
        ("--size)", r#"COMPREPLY=("${cur}")"#),
    ] {
        let arms = offers(flag);
        assert!(
            !arms.is_empty() && arms.iter().all(|arm| arm.contains(offer)),
            "{flag} {arms:?}"
        );
    }
}
