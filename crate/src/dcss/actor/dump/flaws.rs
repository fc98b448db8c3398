//! What is wrong with the text itself.

#[derive(Clone, PartialEq, Eq)]
pub enum Flaw {
    SeveralDumps { count: usize, first: String, second: String },
    BrokenWords,
    GarbledPiety,
    NoColour,
    NoLists,
    CutLists,
    NoInventory,
    CutInventory,
    GarbledInventory,
    NoSkills,
    CutSkills,
    GarbledSkills,
    NoSpells,
    SomeSpells,
}

impl Flaw {
    pub fn note(&self) -> String {
        match self {
            Self::SeveralDumps { count, first, second } => {
                let (count, rest) = match count {
                    2 => ("two".to_owned(), format!("the second, {second},")),
                    _ => (count.to_string(), "each of the others".to_owned()),
                };
                return format!("The text holds {count} dumps. Only the first, {first}, is imported: paste {rest} by itself.");
            }
            Self::BrokenWords => {
                "The text's long lines were broken in mid-word, as a narrow terminal does. They are joined again, but check the gear and mutations."
            }
            Self::GarbledPiety => "The text has lost some of the stars beside the god's name, so check the piety.",
            Self::NoColour => "The text does not show this Draconian's colour, so choose it as the species.",
            Self::NoLists => {
                "The text lacks the statuses and mutations, so only the mutations of the species are counted."
            }
            Self::CutLists => "The text is cut short in the statuses and mutations, so some may be missing.",
            Self::NoInventory => {
                "The text has no inventory, so there are no spares, and the equipment is read from the summary, which \
                 shortens names and cannot tell a property from an inscription."
            }
            Self::CutInventory => {
                "The text is cut short in the inventory, so spares may be missing. Worn items past the cut are read from \
                 the summary at the top."
            }
            Self::GarbledInventory => {
                "The text's inventory lacks or garbles some worn items, which are read from the summary at the top. \
                 Spares may be missing too."
            }
            Self::NoSkills => "The text has no skills, so all are taken as 0. Paste the whole dump, or set them.",
            Self::CutSkills => {
                "The text is cut short in the skills, so those past the cut are taken as 0. Paste the whole dump, or set them."
            }
            Self::GarbledSkills => {
                "The text's list of skills is garbled, so those past the damage are taken as 0. Paste the whole dump, or set them."
            }
            Self::NoSpells => "The text has no table of spells, so those that are memorised are missing.",
            Self::SomeSpells => "The text's table of spells is cut short, so some that are memorised may be missing.",
        }
        .to_owned()
    }

    pub fn loses_skills(&self) -> bool {
        matches!(self, Self::NoSkills | Self::CutSkills | Self::GarbledSkills)
    }

    pub fn loses_lists(&self) -> bool {
        matches!(self, Self::NoLists | Self::CutLists | Self::NoColour)
    }
}
