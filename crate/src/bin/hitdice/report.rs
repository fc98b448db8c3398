//! `hitdice report`: a `report` query, written as Markdown.

use std::{
    error::Error,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use serde_json::{Value, json};

/// A little past the longest dump, so that the engine's own refusal is the one that is given.
const MOST_BYTES: u64 = 5 * 1024 * 1024 + 1;

/// A gain below this would show as 0%.
const LEAST_GAIN: f64 = 0.0005;

pub fn print(path: &Path) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
    };
    read.map_err(|error| format!("{} cannot be read: {error}.", path.display()))?;
    let query = json!({"ask": "report", "text": String::from_utf8_lossy(&bytes)});
    let report: Value = serde_json::from_str(&hitdice::answer(&query.to_string())?)?;
    let sections = [
        ("What killed you", death(&report)),
        ("Fear", fear(&report)),
        ("Wear", wear(&report)),
        ("Train", train(&report["train"])),
        ("Where next", next(&report["next"])),
        ("Notes", bullets(list(&report["dump"]["notes"]).iter().chain(list(&report["notes"])).map(text))),
    ];
    let mut out = io::stdout().lock();
    writeln!(out, "{}", heading(&report))?;
    for (title, paragraphs) in sections.iter().filter(|(_, paragraphs)| !paragraphs.is_empty()) {
        writeln!(out, "\n## {title}\n\n{}", paragraphs.join("\n\n"))?;
    }
    Ok(())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}

/// Words from a dump stay words, whatever marks they hold.
fn text(value: &Value) -> String {
    let escaped = |c: char| "\\`*_[]<>|#&".contains(c).then_some('\\').into_iter().chain([c]);
    value.as_str().unwrap_or_default().chars().filter(|c| !c.is_control()).flat_map(escaped).collect()
}

fn joined(values: &Value, between: &str) -> String {
    list(values).iter().map(text).collect::<Vec<_>>().join(between)
}

/// A small risk is never 0%, nor a large one 100%.
fn percent(chance: f64) -> String {
    match chance {
        ..0.01 => "under 1%".to_owned(),
        0.0..=0.99 => format!("{:.0}%", 100.0 * chance),
        _ => "over 99%".to_owned(),
    }
}

fn share(gain: f64) -> String {
    format!("{:.1}%", 100.0 * gain)
}

/// One paragraph, or none.
fn bullets(items: impl Iterator<Item = String>) -> Vec<String> {
    items.map(|item| format!("- {item}")).reduce(|all, item| format!("{all}\n{item}")).into_iter().collect()
}

/// One paragraph, or none.
fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Vec<String> {
    let body = rows.map(|row| row.join(" | ")).reduce(|all, row| format!("{all} |\n| {row}"));
    body.map(|body| format!("| {} |\n|{}\n| {body} |", head.join(" | "), " --- |".repeat(N)))
        .into_iter()
        .collect()
}

fn heading(report: &Value) -> String {
    let dump = &report["dump"];
    let (character, stated) = (&dump["character"], &dump["stated"]);
    let place = report["place"].as_str().map(|place| format!(", on {place}")).unwrap_or_default();
    let matched = if list(&dump["differences"]).is_empty() { "match" } else { "are adjusted to match" };
    format!(
        "# {}, XL {}{place}\n\n{}/{} HP, AC {}, EV {}, SH {}. The numbers {matched} your dump.",
        text(&character["species"]),
        character["xl"],
        dump["current_hp"],
        stated["hp"],
        stated["ac"],
        stated["ev"],
        stated["sh"]
    )
}

fn death(report: &Value) -> Vec<String> {
    let (killer, fight) = (&report["killer"], &report["fatal_fight"]);
    if killer.is_null() {
        return Vec::new();
    }
    let mut paragraphs =
        vec![format!("{}. {}", text(&killer["told"]), text(&killer["not_modelled"])).trim_end().to_owned()];
    let sighting = |other: &Value| {
        let count = if other["count"] == 1 { String::new() } else { format!("{} ", other["count"]) };
        let left_out =
            if other["monster"].is_null() || other["idle"] == true { " (not counted)" } else { "" };
        format!("{count}{}{left_out}", text(&other["name"]))
    };
    let others: Vec<String> = list(&report["dump"]["in_sight"]).iter().map(sighting).collect();
    paragraphs.extend((!others.is_empty()).then(|| format!("Also in sight: {}.", others.join(", "))));
    let stack = |stack: &Value| format!("{} of {}", stack["number"], text(&stack["name"]));
    let escapes: Vec<String> = list(&killer["escapes"]).iter().map(stack).collect();
    paragraphs.extend((!escapes.is_empty()).then(|| format!("Unread scrolls: {}.", escapes.join(", "))));
    if fight.is_null() {
        return paragraphs;
    }
    let win = percent(number(&fight["win"]));
    let odds = match fight["win_alone"].as_f64().map(percent) {
        Some(alone) => format!(
            "{win} against {} together, and {alone} against the killer alone",
            list(&killer["monsters"]).len()
        ),
        None => win,
    };
    let bound = if list(&fight["dangers"]).is_empty() { "" } else { "at best " };
    let when = if fight["leave_at"] == fight["max_hp"] {
        "once".to_owned()
    } else {
        format!("{} of {} HP", fight["leave_at"], fight["max_hp"])
    };
    let leave =
        format!("The time to leave was at {when}. Two turns could take {} HP.", fight["two_turns_kill_at"]);
    let beside = percent(number(&fight["win_beside"]));
    paragraphs.push(format!(
        "From full HP and some way off, your chance to win was {bound}{odds}. At close quarters it was {bound}{beside}. {leave}"
    ));
    paragraphs.extend(fight["unexplained"].is_string().then(|| text(&fight["unexplained"])));
    paragraphs.extend(bullets(list(&fight["dangers"]).iter().map(text)));
    paragraphs.extend(potions(fight));
    paragraphs
}

fn potions(fight: &Value) -> Vec<String> {
    let row = |remedy: &Value| {
        let when = format!(
            "{} HP, {}",
            remedy["hp"],
            if remedy["beside"] == true { "at close quarters" } else { "some way off" }
        );
        [text(&remedy["name"]), when, percent(number(&remedy["before"])), percent(number(&remedy["win"]))]
    };
    let remedies =
        list(&fight["remedies"]).iter().chain([&fight["together"]]).filter(|remedy| !remedy.is_null());
    let mut paragraphs = table(["Unused potion", "Drunk at", "Win without", "Win with"], remedies.map(row));
    if paragraphs.is_empty() {
        paragraphs.push("No potion in the pack would have changed that.".to_owned());
    }
    let untried = joined(&fight["not_modelled"], ", ");
    paragraphs.extend((!untried.is_empty()).then(|| format!("Not modelled, and so not tried: {untried}.")));
    paragraphs
}

fn fear(report: &Value) -> Vec<String> {
    let row = |fight: &Value| {
        let helps: Vec<String> = list(&fight["helps"]).iter().take(2).map(|help| text(&help[0])).collect();
        let (lose, danger) = (number(&fight["lose"]), list(&fight["dangers"]).first());
        let (win, why) = match danger {
            _ if fight["ends"] == false => ("never ends".to_owned(), &fight["why"]),
            // All its danger is in what the figure leaves out.
            Some(danger) if lose < 0.01 => ("not known".to_owned(), danger),
            Some(_) => (format!("at best {}", percent(1.0 - lose)), &fight["why"]),
            None => (percent(1.0 - lose), &fight["why"]),
        };
        [text(&fight["name"]), percent(number(&fight["chance"])), win, text(why), helps.join(", ")]
    };
    table(["Fight", "On this floor", "You win", "Why", "What helps"], list(&report["fear"]).iter().map(row))
}

fn wear(report: &Value) -> Vec<String> {
    let (wear, enchant) = (&report["wear"], &report["enchant"]);
    let change = |outfit: &Value| {
        let gain = 1.0 - number(&outfit["cost_per_kill"]) / number(&wear["now"]["cost_per_kill"]);
        let steps = [("Put on", "put_on"), ("Take off", "take_off")]
            .map(|(verb, field)| (verb, joined(&outfit[field], ", ")));
        let steps = steps
            .iter()
            .filter(|(_, items)| !items.is_empty())
            .map(|(verb, items)| format!("{verb} {items}."));
        let steps = steps.chain([format!("That saves {} of the HP lost per fight.", share(gain))]);
        (gain >= LEAST_GAIN)
            .then(|| steps.chain(list(&outfit["notes"]).iter().map(text)).collect::<Vec<_>>().join(" "))
    };
    let mut paragraphs = bullets(list(&wear["suggestions"]).iter().filter_map(change));
    if paragraphs.is_empty() && !wear.is_null() {
        paragraphs.push(
            "Nothing in the pack beats what you wear, without giving up a resistance or a spell.".to_owned(),
        );
    }
    let uses: Vec<String> = list(&enchant["uses"])
        .iter()
        .map(|used| format!("{} on {}", used["scrolls"], text(&used["item"])))
        .collect();
    if !uses.is_empty() {
        let gain = share(number(&enchant["gain"]));
        paragraphs.push(format!("Read scrolls of enchantment: {}. That saves {gain}.", uses.join(", ")));
    }
    paragraphs
}

fn train(training: &Value) -> Vec<String> {
    let row = |lesson: &Value| {
        let skill = lesson["skill"].as_str().unwrap_or_default().replace('_', " ");
        [
            skill,
            number(&lesson["level"]).to_string(),
            lesson["points"].to_string(),
            share(number(&lesson["gain"])),
        ]
    };
    let lessons = list(&training["ranking"]).iter().filter(|lesson| number(&lesson["gain"]) >= LEAST_GAIN);
    table(["Skill", "To level", "Skill points", "HP saved per fight"], lessons.take(5).map(row))
}

fn next(places: &Value) -> Vec<String> {
    let row = |place: &Value| {
        let worst = &place["worst"][0];
        let lost = number(&place["risk"]);
        let lost = if lost < 0.001 { "under 0.1%".to_owned() } else { share(lost) };
        let more = if place["understated"] == true { ", roughly" } else { "" };
        let hazard =
            place["hazard"].as_str().map(|hazard| format!(", {hazard} not counted")).unwrap_or_default();
        let win = worst["rating"]["lose"].as_f64().map(|lose| format!(" (you win {})", percent(1.0 - lose)));
        [
            text(&place["place"]),
            format!("{lost}{more}{hazard}"),
            text(&worst["name"]) + &win.unwrap_or_default(),
        ]
    };
    table(["Floor", "Share of its fights lost, never running", "Worst fight"], list(places).iter().map(row))
}
