//! What the lists of statuses (`@:`) and mutations (`A:`) say of the character.

use super::{
    Dump, after,
    lists::entries,
    words::{Word, joined, starts},
};
use crate::{
    dcss::{
        actor::character::{Mutation, Sheet, Status, is_noted_as_uncounted},
        release::FormTrait,
    },
    names,
};

/// Statuses that change none of the numbers here. A word with a space at either end may have more beside it.
#[rustfmt::skip]
const IDLE: &[&str] = &[
    "flying", "studying ", "glowing", " contaminated", "contaminated",
    "about to teleport", "teleporting to hostiles", "exhausted", "marked", "bribing ", "untranslocatable",
    "regenerating", "inhibited regen", "hungry", "very hungry", "full", "very full",
    "short of breath", " cooldown", "unable to ", "no stairs", "peeking", "silenced", "gold aura", "bezotted",
];

const MOST_BANES: usize = 30;

/// Those that the dump's other figures already show.
#[rustfmt::skip]
const SILENT: &[&str] = &[
    "no status effects", "drained", " drained", "quick", "very quick", "slow", "very slow", "stealthy", " stealthy",
    " unstealthy", " hostile enchantments",
];

/// Statuses that move a number by an amount that the dump does not show, and the numbers that each moves.
#[rustfmt::skip]
const HIDDEN_AMOUNTS: [(&str, &[&str]); 7] = [
    ("ice-armoured", &["AC"]), ("phalanx barrier", &["AC"]), ("fortress blast", &["AC"]),
    ("in a heavenly storm", &["EV"]), ("devious", &["EV"]),
    ("divinely vigorous", &["HP"]), ("magic-sapped", &["failure"]),
];

fn is_among(words: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| {
        words == *phrase
            || phrase.ends_with(' ') && words.starts_with(phrase)
            || phrase.starts_with(' ') && words.ends_with(phrase)
    })
}

/// The number after `prefix`, as in "corroded (-4)".
fn amount_after(entry: &str, prefix: &str) -> Option<i32> {
    let digits = after(entry, prefix)?.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse::<u8>().ok().map(|amount| i32::from(amount).min(100))
}

impl Dump {
    pub(super) fn read_statuses(&mut self, lines: &[String]) {
        if !lines.iter().any(|line| line.starts_with("@:")) {
            self.warnings.push(
                "The text stops before the statuses and mutations, so only those of the species are counted."
                    .to_owned(),
            );
        }
        for entry in entries(lines, "@:") {
            self.read_status(entry.to_ascii_lowercase());
        }
    }

    fn read_status(&mut self, entry: String) {
        let character = &mut self.character;
        let words = entry.split(" (").next().unwrap_or_default();
        let form_word = words.strip_suffix("-form").or_else(|| words.starts_with("eel ").then_some("eel"));
        let form =
            character.release.forms().iter().find(|form| Some(form.word_in_dump.as_str()) == form_word);
        if let Some(form) = form.filter(|form| character.can_take(form)) {
            character.form = form;
        } else if let Some(status) = Status::printed_as(words) {
            character.statuses.push(status);
        } else if words == "hasted and slowed" {
            character.statuses.extend([Status::Haste, Status::Slow]);
        } else if let Some(amount) = amount_after(&entry, "corroded (-") {
            character.corrosion = amount;
        } else if let Some(amount) = amount_after(&entry, "trickster (+") {
            character.trickster_ac = amount;
        } else if is_among(words, IDLE) {
            self.idle_statuses.push(entry);
        } else if !is_among(words, SILENT) && !words.starts_with("lost ") {
            self.other_statuses.push(entry);
        }
    }

    pub(super) fn read_mutations(&mut self, lines: &[String]) {
        for entry in entries(lines, "A:") {
            // As in `horns 2`, `(claws 1)` when suppressed, and `weak 1[+1]` with a temporary level.
            let bare = entry.trim_matches(['(', ')', '[', ']']);
            let (name, levels) =
                bare.split_at(bare.find(|c: char| c.is_ascii_digit() || c == '[').unwrap_or(bare.len()));
            let level = levels.chars().filter_map(|c| c.to_digit(10)).sum::<u32>().min(3) as i32;
            let Ok(name) = Mutation::spelling(self.character.release, name) else {
                self.other_mutations.push(entry);
                continue;
            };
            let known = Mutation::named(name);
            // The game brackets a nimble swimmer's mutation on dry land.
            if known == Some(Mutation::NimbleSwimmer) && level >= 2 && bare == entry && self.is_current() {
                self.character.statuses.push(Status::InWater);
            }
            let level = match known {
                // With no number, these are traits of a form.
                Some(Mutation::ReducedEv | Mutation::Speed | Mutation::Slowness) if level == 0 => continue,
                Some(mutation) if level == 0 => self.character.mutations[mutation].max(1),
                _ => level.max(1),
            };
            if self.character.mutate(name, level).is_err() || known.is_none() && !is_noted_as_uncounted(name)
            {
                self.other_mutations.push(entry);
            }
        }
    }

    /// Only the log of notes tells of banes, as each is gained and lost.
    pub(super) fn read_banes(&mut self, words: &[Word]) {
        let mut banes: Vec<String> = Vec::new();
        for rest in (0..words.len()).map(|at| &words[at..]) {
            let gained = starts(rest, "gained bane: bane of");
            if gained || starts(rest, "lost bane: bane of") {
                let bane = joined(&rest[2..], if starts(&rest[4..], "the") { 4 } else { 3 });
                banes.retain(|other| *other != bane);
                banes.extend(Some(bane).filter(|_| gained && banes.len() < MOST_BANES));
            }
        }
        self.warn_of("Banes, which are not counted", &banes);
    }

    /// Something that the text shows, and that could move `number` by an amount that it does not show.
    pub(super) fn unseen_cause(&self, number: &str, gap: i32) -> Option<String> {
        let sheet = Sheet::of(&self.character);
        let moves = |status: &&String| {
            HIDDEN_AMOUNTS
                .iter()
                .any(|(words, numbers)| status.starts_with(words) && numbers.contains(&number))
        };
        let statuses: Vec<&String> = self.other_statuses.iter().filter(moves).collect();
        let has = |mutation| sheet.mutation(mutation) > 0;
        Some(match number {
            _ if !statuses.is_empty() => format!("a status that is not modelled: {}", names::list(&statuses)),
            "AC" if gap < 0 && has(Mutation::Icemail) => "icemail that fire has melted".to_owned(),
            "SH" if gap < 0 && has(Mutation::CondensationShield) => {
                "a condensation shield that fire has melted".to_owned()
            }
            "AC" if gap == 2 && self.character.has(Status::Revving) => {
                "RevGuard, since the dump does not show how far you have revved".to_owned()
            }
            "SH" if gap > 0
                && self.character.form.has(FormTrait::Blades)
                && self.character.has(Status::Parry) =>
            {
                "the parrying of blade form".to_owned()
            }
            "EV" if gap < 0 && has(Mutation::ProteanGrace) => {
                "protean grace, since the dump does not show which mutations were gained".to_owned()
            }
            _ => return None,
        })
    }
}
