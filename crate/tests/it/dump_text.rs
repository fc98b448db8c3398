//! A dump after a chat, a mail or a blog has had it: it reads the same, or the answer says what is wrong.

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    dump::{DUMP, import},
    seeded,
};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// At spaces, as mail does.
fn wrapped(text: &str, columns: usize) -> String {
    each_line(text, |line| {
        let mut lines = vec![String::new()];
        for word in line.split_inclusive(' ') {
            let last = lines.last_mut().unwrap();
            if last.len() + word.trim_end().len() > columns {
                lines.push(word.to_owned());
            } else {
                last.push_str(word);
            }
        }
        lines.join("\n")
    })
}

fn flaws(dump: &Value) -> String {
    dump["flaws"].to_string()
}

/// What a text may go through, in an order in which any of them can follow those before it.
const JOURNEY: [fn(&str) -> String; 11] = [
    |text| each_line(text, |line| line.trim().to_owned()),
    |text| text.replace("\n\n", "\n"),
    |text| text.replace(" - ", " – ").replace(" \"", " “").replace('"', "”").replace("...", "…"),
    |text| text.replace('\n', "\n\n"),
    |text| {
        format!(
            "HP and AC look low to me, on my first try since version 0.27. Skills: which?\nA: none\n\n{text}"
        )
    },
    |text| format!("```text\n{text}```\nThanks!"),
    |text| each_line(text, |line| format!("> {line}")),
    |text| text.replace('+', "\\+").replace('{', "\\{"),
    |text| each_line(text, |line| format!("\u{1b}[1;32m{line}\u{1b}[0m")),
    |text| {
        text.replace('>', "&gt;").replace('–', "&#8211;").replace("  ", " &nbsp;").replace('\n', "<br />\n")
    },
    |text| format!("\u{feff}[code]{}[/code]", text.replace('\n', "\r\n")),
];

#[test]
fn the_way_it_was_pasted_changes_nothing() {
    let whole = import(DUMP);
    assert_eq!(whole["flaws"], json!([]));
    let others = [
        DUMP.replace('\n', " "),
        DUMP.replace(' ', "\u{a0}"),
        format!("\"{DUMP}\""),
        json!(DUMP).to_string(),
    ];
    for text in JOURNEY.iter().map(|step| step(DUMP)).chain(others) {
        assert_eq!(import(&text), whole, "{text}");
    }
}

#[test]
fn a_cut_anywhere_loses_nothing_or_is_named() {
    let whole = import(DUMP);
    let summary_end = DUMP.find("@:").unwrap();
    for cut in DUMP.find("rFire").unwrap()..DUMP.find("Message History").unwrap() {
        let dump = import(&DUMP[..cut]);
        for (part, word) in [
            ("/character/skills", "skills"),
            ("/spares", "inventory"),
            ("/spells", "spells"),
            ("/character/mutations", "mutations"),
        ] {
            assert!(
                dump.pointer(part) == whole.pointer(part) || flaws(&dump).contains(word),
                "{part}: {}",
                &DUMP[..cut]
            );
        }
        if cut >= summary_end {
            let worn = |dump: &Value| dump["character"]["equipment"].as_array().unwrap().clone();
            let (ours, all) = (worn(&dump), worn(&whole));
            assert!(
                ours.len() == all.len() && all.iter().all(|item| ours.contains(item)),
                "{ours:?}: {}",
                &DUMP[..cut]
            );
        }
    }
}

#[test]
fn words_broken_by_a_terminal_are_joined_with_a_warning() {
    let broken = each_line(DUMP, |line| {
        line.as_bytes().chunks(55).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
    });
    let dump = import(&broken);
    assert_eq!((&dump["character"], &dump["version"]), (&import(DUMP)["character"], &json!("0.34.1")));
    assert!(flaws(&dump).contains("mid-word"));
}

#[test]
fn two_dumps_are_named() {
    let naga = DUMP.replace("MiFi", "NaFi").replace("70/88", "50/99").replace("+2 war axe", "+7 war axe");
    // The first is cut short, and must not borrow the second's skills.
    let top = DUMP.split("   Skills:").next().unwrap();
    let dump = import(&format!("{top}{naga}"));
    assert_eq!(dump["character"], import(top)["character"]);
    assert!(
        ["two dumps", "the Minotaur of XL 10", "the Naga of XL 10"]
            .iter()
            .all(|words| flaws(&dump).contains(words))
    );
    assert_eq!(import(&format!("{top}{DUMP}")), import(DUMP));
}

#[test]
fn stars_that_markdown_ate_are_noticed() {
    assert!(flaws(&import(&DUMP.replace("Gozag\n", "Qazlal [*..]\n"))).contains("piety"));
    assert_eq!(import(&DUMP.replace("Gozag\n", "Qazlal [****..]\n"))["flaws"], json!([]));
}

/// The fixture's sections, and two whose sentences begin as the table of spells and the place do.
fn sections() -> Vec<&'static str> {
    let headings =
        ["Secretname", "You are on", "Inventory:", "   Skills:", " Your Spells", "Message History"];
    let starts: Vec<usize> = [0]
        .into_iter()
        .chain(headings.map(|heading| DUMP.find(heading).unwrap()))
        .chain([DUMP.len()])
        .collect();
    let prose = [
        "Innate Abilities, Weirdness & Mutations\n\nYour spells are hard to cast.\nYou are incapable of flight.\n\n",
        "Notes\nTurn | Place | Note\n  9 | D:1 | HP: 1/20 [rat (3)]\n\n",
    ];
    starts.windows(2).map(|pair| &DUMP[pair[0]..pair[1]]).chain(prose).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_journey_changes_it(steps in any::<[bool; JOURNEY.len()]>(), columns in 20..90_usize) {
        let taken = JOURNEY.iter().zip(steps).filter(|(_, taken)| *taken);
        let text = taken.fold(wrapped(DUMP, columns), |text, (step, _)| step(&text));
        prop_assert_eq!(import(&text), import(DUMP), "{}", text);
    }

    #[test]
    fn no_order_of_sections_changes_it(order in Just(sections()).prop_shuffle()) {
        prop_assert_eq!(import(&order.join("\n")), import(DUMP), "{}", order.join("\n"));
    }

    #[test]
    fn a_lost_line_of_the_inventory_loses_nothing_worn(line in any::<Index>()) {
        let worn: Vec<&str> = DUMP.lines().filter(|line| line.starts_with(' ') && line.contains(" (w")).collect();
        let dump = import(&DUMP.replace(line.get(&worn), ""));
        prop_assert_eq!(&dump["computed"], &import(DUMP)["computed"]);
        prop_assert!(flaws(&dump).contains("inventory"));
    }
}
