//! What the lists of statuses (`@:`) and mutations (`A:`) say of the character.

use super::{Dump, after, lists::entries};
use crate::dcss::character::{FORMS, Mutation, STATUSES};

/// Statuses that change none of the numbers here, by a word that they hold.
const HARMLESS: [&str; 24] = [
    "no status",
    "flying",
    "studying",
    "quick",
    "slow",
    "drained",
    "glowing",
    "contaminated",
    "teleport",
    "exhausted",
    "marked",
    "poisoned",
    "bribing",
    "revved",
    "enlightened",
    "untranslocatable",
    "stealthy",
    "resistant to",
    "regenerating",
    "hungry",
    "full",
    "short of breath",
    "on berserk cooldown",
    "unable to",
];

impl Dump {
    pub(super) fn read_statuses(&mut self, lines: &[String]) {
        if !lines.iter().any(|line| line.starts_with("@:")) {
            self.warnings.push(
                "The text stops before the statuses and mutations, so only those of the species are counted."
                    .to_owned(),
            );
        }
        for entry in entries(lines, "@:") {
            let entry = entry.to_ascii_lowercase();
            let words = entry.split(" (").next().unwrap_or_default();
            let form_word =
                words.strip_suffix("-form").or_else(|| words.starts_with("eel ").then_some("eel"));
            if let Some(form) = FORMS
                .iter()
                .find(|form| Some(form.word_in_dump.as_str()) == form_word && self.character.can_take(form))
            {
                self.character.form = form;
            } else if let Some(&(status, _)) = STATUSES.iter().find(|(_, printed)| *printed == words) {
                self.character.statuses.push(status);
            } else if let Some(amount) =
                after(&entry, "corroded (-").and_then(|rest| rest.trim_end_matches(')').parse::<u8>().ok())
            {
                self.character.corrosion = i32::from(amount).min(100);
            } else if !HARMLESS.iter().any(|word| words.contains(word)) {
                self.other_statuses.push(entry);
            } else if !words.contains("no status") && !words.contains("drained") {
                self.idle_statuses.push(entry);
            }
        }
    }

    pub(super) fn read_mutations(&mut self, lines: &[String]) {
        for entry in entries(lines, "A:") {
            // As in `horns 2`, `(claws 1)` when suppressed, and `weak 1[+1]` with a temporary level.
            let bare = entry.trim_matches(['(', ')', '[', ']']);
            let (name, levels) =
                bare.split_at(bare.find(|c: char| c.is_ascii_digit() || c == '[').unwrap_or(bare.len()));
            let level = levels.chars().filter_map(|c| c.to_digit(10)).sum::<u32>() as i32;
            match Mutation::all().find(|mutation| mutation.name().eq_ignore_ascii_case(name.trim())) {
                // With no number, this is a trait of statue form.
                Some(Mutation::ReducedEv) if level == 0 => (),
                Some(mutation) if level == 0 => {
                    self.character.mutations[mutation] = self.character.mutations[mutation].max(1);
                }
                Some(mutation) => self.character.mutations[mutation] = level.min(3),
                None => self.other_mutations.push(entry),
            }
        }
    }

    /// A status or mutation that the text shows, and that could move `number` by an amount that it does not show.
    pub(super) fn unseen_cause(&self, _number: &str, _gap: i32) -> Option<String> {
        (!self.other_statuses.is_empty())
            .then(|| format!("a status that is not modelled: {}", crate::names::list(&self.other_statuses)))
    }
}
