//! The skills, the memorised spells and the place.

use super::{Dump, after};
use crate::dcss::character::{MOST_TENTHS, SPELLS, Skill};

/// A memorised spell's name is cut to this.
const SPELL_COLUMN: usize = 20;

/// A word of each branch's long name, and its short one.
#[rustfmt::skip]
const BRANCHES: [(&str, &str); 27] = [
    ("dungeon", "D"), ("lair", "Lair"), ("swamp", "Swamp"), ("shoals", "Shoals"), ("snake", "Snake"), ("spider", "Spider"),
    ("slime", "Slime"), ("orcish", "Orc"), ("elven", "Elf"), ("vaults", "Vaults"), ("crypt", "Crypt"), ("tomb", "Tomb"),
    ("depths", "Depths"), ("vestibule", "Hell"), ("of dis", "Dis"), ("gehenna", "Geh"), ("cocytus", "Coc"),
    ("tartarus", "Tar"), ("zot", "Zot"), ("abyss", "Abyss"), ("pandemonium", "Pan"), ("sewer", "Sewer"),
    ("ossuary", "Ossuary"), ("bailey", "Bailey"), ("ice cave", "IceCv"), ("volcano", "Volcano"), ("desolation", "Desolation"),
];

pub fn place(lines: &[String]) -> Option<String> {
    let whereabouts = |line| {
        ["you are on level", "you were on level", "you are in", "you were in"]
            .iter()
            .find_map(|start| after(line, start))
    };
    let text = lines.iter().find_map(|line| whereabouts(line))?.to_ascii_lowercase();
    let (_, branch) = BRANCHES.iter().find(|(word, _)| text.contains(word))?;
    Some(format!("{branch}:{}", text.split(' ').next()?.parse::<u8>().unwrap_or(1)))
}

/// The base level in tenths and the name, from `+ Level 9.2(10.4) Armour`.
fn skill_line(line: &str) -> Option<(i32, &str)> {
    let (levels, name) =
        after(line.trim_start_matches(['+', '-', '*', 'O', 'o', ' ']), "level ")?.split_once(' ')?;
    let level: f64 = levels.split('(').next()?.parse().ok()?;
    Some((((10.0 * level).round() as i32).clamp(0, MOST_TENTHS), name))
}

impl Dump {
    pub(super) fn read_skills(&mut self, lines: &[String]) {
        let Some(start) = lines.iter().position(|line| line.eq_ignore_ascii_case("skills:")) else {
            return self.warnings.push(
                "The text has no skills, so all are taken as 0. Paste the whole dump, or set them."
                    .to_owned(),
            );
        };
        let mut retired = Vec::new();
        for (tenths, name) in lines[start + 1..].iter().take(60).map_while(|line| skill_line(line)) {
            let today = match name {
                "Bows" | "Crossbows" | "Slings" => "Ranged Weapons",
                "Poison Magic" => "Alchemy",
                _ => name,
            };
            match Skill::named(today) {
                Ok(skill) => {
                    self.character.skills[skill as usize] = tenths.max(self.character.skills[skill as usize]);
                }
                Err(_) => retired.push(name.to_owned()),
            }
        }
        self.warn_of("Skills that today's game lacks were left out", &retired);
    }

    pub(super) fn read_spells(&mut self, lines: &[String]) {
        let table = lines.iter().skip_while(|line| after(line, "your spells").is_none()).skip(1).take(52);
        let mut retired = Vec::new();
        for row in table.map_while(|line| line.get(1..)?.strip_prefix(" - ")) {
            let printed = SPELLS.iter().filter(|spell| {
                after(row, spell.name[..spell.name.len().min(SPELL_COLUMN)].trim_end()).is_some()
            });
            match printed.max_by_key(|spell| spell.name.len()) {
                Some(spell) => self.spells.push(spell),
                None => retired.push(
                    row.split(' ')
                        .take_while(|word| !word.contains(['/', '#', '%']))
                        .take(3)
                        .collect::<Vec<_>>()
                        .join(" "),
                ),
            }
        }
        self.warn_of("Spells that today's game lacks were left out", &retired);
    }
}
