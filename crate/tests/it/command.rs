//! The `hitdice` command.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hitdice"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn eval_goes_on_after_a_refusal_and_takes_windows_text() {
    let input = b"\xef\xbb\xbf{\"ask\":\"monsters\"}\r\n\r\nnot \xff json\r\n{\"ask\":\"monsters\"}";
    let output = text(run("eval", input).stdout);
    let refused: Vec<bool> = output.lines().map(|line| line.starts_with("{\"error\"")).collect();
    assert_eq!(refused, [false, true, false]);
}

#[test]
fn table_prints_the_posts_example() {
    let arguments = "table Death Yak --rules forum-2015 --gdr 0.34 --ac 19 --ev 9";
    assert!(text(run(arguments, b"").stdout).ends_with("AC\\EV     9\n   19  3.29\n"));
    assert!(text(run(&format!("{arguments} --csv"), b"").stdout).starts_with("AC\\EV,9\n19,3.28"));
}

#[test]
fn table_names_a_mistake() {
    let output = run("table deth yak", b"");
    assert!(!output.status.success());
    assert!(text(output.stderr).contains("\"death yak\""));
}

#[test]
fn report_prints_markdown_in_which_a_dumps_words_stay_words() {
    let morgue = crate::morgue::morgue("Slain by [x](y)'s ghost (9 damage)", "");
    let output = text(run("report -", morgue.as_bytes()).stdout);
    assert!(output.starts_with("# Minotaur, XL 10, on Lair:2\n"), "{output}");
    assert!(output.contains("## What killed you\n\nSlain by \\[x\\](y)'s ghost."), "{output}");
    assert!(output.contains("## Fear\n\n| Fight | On this floor |") && !output.contains("Secretname"));
    assert!(text(run("report no-such-file", b"").stderr).contains("no-such-file cannot be read"));
}
