//! Which game: a rule set and its tables. Nothing else reads `data`.

mod backgrounds;
mod bands;
mod census;
mod forms;
mod items;
mod missiles;
mod monster_spells;
mod monsters;
mod places;
mod rules;
mod species;
mod spells;
mod table;

pub use backgrounds::{Background, Schooling};
pub use bands::ANY_FOLLOWER;
pub use census::{Count, Floor, Frequency, Source};
pub use forms::{Form, FormTrait, Scaled};
pub use items::{ArmourType, LeftOut, Staff, Unrand, UnrandTrait, WeaponType};
pub use missiles::{Missile, MissileEffect, Shoots};
pub use monster_spells::{
    AcRule, Book, BookSlot, CastKind, DamageRule, MonsterSpell, Need, Rounding, SlotFlag, SpellElement,
    SpellPoison, Strike,
};
pub use monsters::{Attack, Energy, Flag, Flavour, Gear, Heads, Kind, Undeath, Variant};
pub use places::{Hardships, Level};
pub use rules::{Aura, Rules};
use serde::{Deserialize, Serialize};
pub use species::{Species, SpeciesTrait};
pub use spells::{
    ByPower, Figures, Immunity, SideEffect, Spell, SpellKind, SpellPart, SpellRule, SpellTrait,
    Susceptibility,
};
use tsify::Tsify;

use table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub enum RuleSet {
    #[default]
    #[serde(rename = "dcss-0.34")]
    Dcss034,
    #[serde(rename = "dcss-0.15")]
    Dcss015,
    #[serde(rename = "forum-2015")]
    Forum2015,
}

impl RuleSet {
    pub fn release(self) -> &'static Release {
        static DCSS_0_34: Release = Release::new(Rules::DCSS_0_34, &Texts::DCSS_0_34);
        static DCSS_0_15: Release = Release::new(Rules::DCSS_0_15, &Texts::DCSS_2015);
        static FORUM_2015: Release = Release::new(Rules::FORUM_2015, &Texts::DCSS_2015);
        match self {
            Self::Dcss034 => &DCSS_0_34,
            Self::Dcss015 => &DCSS_0_15,
            Self::Forum2015 => &FORUM_2015,
        }
    }
}

/// The text of a release's tables.
#[derive(Clone, Copy)]
pub struct Texts {
    pub monsters: &'static str,
    pub monster_spells: &'static str,
    pub books: &'static str,
    pub missiles: &'static str,
    pub weapons: &'static str,
    pub places: &'static str,
    pub natives: &'static str,
    pub floors: &'static str,
    pub census: &'static str,
    pub bands: &'static str,
    pub species: &'static str,
    pub backgrounds: &'static str,
    pub forms: &'static str,
    pub armour: &'static str,
    pub unrands: &'static str,
    pub spells: &'static str,
    pub susceptibilities: &'static str,
    /// The names of the mutations that no formula reads, one a line.
    pub other_mutations: &'static str,
}

/// An edition of the engine that has no characters leaves their tables out.
const fn for_characters(text: &'static str) -> &'static str {
    if cfg!(feature = "characters") { text } else { "" }
}

impl Texts {
    pub const DCSS_0_34: Self = Self {
        monsters: include_str!("../../../data/dcss-0.34/monsters.jsonl"),
        monster_spells: for_characters(include_str!("../../../data/dcss-0.34/monster-spells.jsonl")),
        books: for_characters(include_str!("../../../data/dcss-0.34/books.jsonl")),
        missiles: include_str!("../../../data/dcss-0.34/missiles.jsonl"),
        weapons: include_str!("../../../data/dcss-0.34/weapons.jsonl"),
        places: include_str!("../../../data/dcss-0.34/places.jsonl"),
        floors: for_characters(include_str!("../../../data/dcss-0.34/floors.jsonl")),
        census: for_characters(include_str!("../../../data/dcss-0.34/census.jsonl")),
        bands: for_characters(include_str!("../../../data/dcss-0.34/bands.jsonl")),
        natives: for_characters(include_str!("../../../data/dcss-0.34/natives.jsonl")),
        species: for_characters(include_str!("../../../data/dcss-0.34/species.jsonl")),
        backgrounds: for_characters(include_str!("../../../data/dcss-0.34/backgrounds.jsonl")),
        forms: for_characters(include_str!("../../../data/dcss-0.34/forms.jsonl")),
        armour: for_characters(include_str!("../../../data/dcss-0.34/armour.jsonl")),
        unrands: for_characters(include_str!("../../../data/dcss-0.34/unrands.jsonl")),
        spells: for_characters(include_str!("../../../data/dcss-0.34/spells.jsonl")),
        susceptibilities: for_characters(include_str!("../../../data/dcss-0.34/susceptibilities.jsonl")),
        other_mutations: for_characters(include_str!("../../../data/dcss-0.34/other-mutations.txt")),
    };

    /// Only the four monsters of the forum post's tables, with that year's figures.
    const DCSS_2015: Self = Self {
        monsters: include_str!("../../../data/dcss-2015/monsters.jsonl"),
        monster_spells: "",
        books: "",
        missiles: "",
        weapons: "",
        places: "",
        natives: "",
        floors: "",
        census: "",
        bands: "",
        species: "",
        backgrounds: "",
        forms: "",
        armour: "",
        unrands: "",
        spells: "",
        susceptibilities: "",
        other_mutations: "",
    };
}

/// A monster or a character carries its release, so that whatever is given one has the right rules and tables.
pub struct Release {
    pub rules: Rules,
    monsters: Table<Kind>,
    monster_spells: Table<MonsterSpell>,
    books: Table<Book>,
    missiles: Table<Missile>,
    weapons: Table<WeaponType>,
    levels: Table<Level>,
    natives: Table<places::Natives>,
    floors: Table<Floor>,
    ranges: Table<census::Range>,
    leaders: Table<bands::Leader>,
    species: Table<Species>,
    backgrounds: Table<Background>,
    forms: Table<Form>,
    armour: Table<ArmourType>,
    unrands: Table<Unrand>,
    spells: Table<Spell>,
    susceptibilities: Table<Susceptibility>,
    other_mutations: &'static str,
}

impl Release {
    pub const fn new(rules: Rules, texts: &Texts) -> Self {
        Self {
            rules,
            monsters: Table::new(texts.monsters),
            monster_spells: Table::new(texts.monster_spells),
            books: Table::new(texts.books),
            missiles: Table::new(texts.missiles),
            weapons: Table::new(texts.weapons),
            levels: Table::new(texts.places),
            floors: Table::new(texts.floors),
            ranges: Table::new(texts.census),
            leaders: Table::new(texts.bands),
            natives: Table::new(texts.natives),
            species: Table::new(texts.species),
            backgrounds: Table::new(texts.backgrounds),
            forms: Table::new(texts.forms),
            armour: Table::new(texts.armour),
            unrands: Table::new(texts.unrands),
            spells: Table::new(texts.spells),
            susceptibilities: Table::new(texts.susceptibilities),
            other_mutations: texts.other_mutations,
        }
    }

    pub fn other_mutations(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.other_mutations.lines()
    }
}
