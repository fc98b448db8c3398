//! The skills.

use super::{
    Dump,
    flaws::Flaw,
    layout::{Layout, Section},
    words::{Word, joined},
};
use crate::dcss::terms::{MOST_TENTHS, Skill};

/// More than any version has had.
const MOST_SKILLS: usize = 60;

/// How a skill is being trained. Markdown makes bullets of these.
fn is_mark(word: Word) -> bool {
    word.text.chars().count() == 1
}

/// The base level in tenths and what follows it, from `+ Level 9.2(10.4) Armour`.
fn level<'a>(words: &'a [Word<'a>]) -> Option<(i32, &'a [Word<'a>])> {
    let [label, level, rest @ ..] = &words[usize::from(is_mark(*words.first()?))..] else { return None };
    let level: f64 =
        level.text.split('(').next()?.replace(',', ".").parse().ok().filter(|_| label.is("level"))?;
    Some((((10.0 * level).round() as i32).clamp(0, MOST_TENTHS), rest))
}

/// The skill that the words begin with, and how many of them name it.
fn skill(words: &[Word]) -> Option<(Skill, usize)> {
    (1..=words.len().min(3)).find_map(|length| {
        let name = joined(words, length).to_ascii_lowercase();
        let today = match name.trim_end_matches('"') {
            "bows" | "crossbows" | "slings" => "ranged weapons",
            "poison magic" => "alchemy",
            name => name,
        };
        Some((Skill::named(today).ok()?, length))
    })
}

impl Dump {
    /// Says whether the list is followed by a blank line, as a whole one is.
    pub(super) fn read_skills(&mut self, layout: &Layout, ends_in_blank_line: bool) -> bool {
        let Some(section) = layout.get(Section::Skills) else {
            self.flag(Flaw::NoSkills);
            return true;
        };
        let (mut rest, mut retired) = (&section[1..], Vec::new());
        for _ in 0..MOST_SKILLS {
            let Some((tenths, name)) = level(rest) else { break };
            if let Some((skill, length)) = skill(name) {
                self.character.skills[skill as usize] = tenths.max(self.character.skills[skill as usize]);
                rest = &name[length..];
                continue;
            }
            let ends = |&at: &usize| {
                level(&name[at..]).is_some() || name[at].starts_paragraph() || name[at].is("you")
            };
            let Some(length) = (0..name.len().min(4)).find(ends) else { break };
            retired.push(joined(name, length));
            rest = &name[length..];
        }
        self.warn_of("Skills that today's game lacks were left out", &retired);

        let ends_text = layout.last() == Some(Section::Skills);
        let stops_in_row = rest.iter().take(2).any(|word| word.is("level"))
            || ends_text && rest.first().is_some_and(|&word| is_mark(word) && word.text != "\"");
        // The game prints the spells after the skills, unless the player has moved them.
        let lacks_sequel = self.has_summary && layout.get(Section::Spells).is_none();
        if stops_in_row && !ends_text {
            self.flag(Flaw::GarbledSkills);
        } else if stops_in_row || ends_text && lacks_sequel {
            self.flag(Flaw::CutSkills);
        }
        !ends_text || ends_in_blank_line || !rest.is_empty()
    }
}
