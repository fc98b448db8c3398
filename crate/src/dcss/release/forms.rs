//! The forms that a character can take.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{LeftOut, Release, table::number};
use crate::{
    dcss::terms::{Brand, Holiness, Properties, Size, Skill, Slot},
    names,
    refusal::Result,
};

#[derive(Deserialize)]
pub struct Form {
    pub name: String,
    pub talisman: Option<String>,
    /// As in "crab-form".
    pub word_in_dump: String,
    /// The Shapeshifting that it needs, and the most that helps.
    pub skill: (i32, i32),
    #[serde(default)]
    pub melds: Vec<Slot>,
    /// The slots that it has whatever the species.
    #[serde(default)]
    pub slots: BTreeMap<Slot, i32>,
    pub size: Option<Size>,
    pub holiness: Option<Holiness>,
    #[serde(default)]
    pub properties: Properties,
    #[serde(default)]
    pub will_pips: i32,
    pub hp_percent: i32,
    /// Each level of Shapeshifting that is short costs this many tenths of the HP.
    pub hp_penalty_tenths: i32,
    #[serde(default)]
    pub ac: Scaled,
    #[serde(default)]
    pub ev: Scaled,
    #[serde(default)]
    pub body_ac_percent: Scaled,
    #[serde(default)]
    pub unarmed: Scaled,
    /// In hundredths of an HP for each 10 aut.
    #[serde(default)]
    pub regeneration: Scaled,
    pub unarmed_brand: Option<Brand>,
    /// The school whose spells fail less often.
    pub eased_school: Option<Skill>,
    #[serde(default)]
    pub mp: Scaled,
    /// In hundredths of an MP for each 10 aut.
    #[serde(default)]
    pub mp_regeneration: Scaled,
    /// For spells of every school.
    #[serde(default)]
    pub enhancers: i32,
    #[serde(default = "number::<9>")]
    pub highest_spell_level: i32,
    /// The willpower that its hexes ignore.
    #[serde(default)]
    pub will_pierced: i32,
    pub step_auts: i32,
    /// Scales a step after all that adds to it.
    #[serde(default = "number::<10>")]
    pub step_tenths: i32,
    #[serde(default)]
    pub traits: Vec<FormTrait>,
    #[serde(default)]
    pub left_out: LeftOut,
}

/// A figure that grows with Shapeshifting, or with XL.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Scaled {
    pub base: i32,
    pub scaling: i32,
    pub by_xl: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormTrait {
    /// Any helmet fits.
    AnyHelmet,
    /// All of its own attacks are counted.
    AttacksCounted,
    /// Two slicing auxiliary attacks.
    Blades,
    ChangesAnatomy,
    ChangesSubstance,
    Claws,
    Cleaves,
    Constricts,
    DoublesBodyArmour,
    /// A draconian keeps its own scales and colour in it.
    Dragon,
    Fangs,
    /// It can punch, though its anatomy is changed.
    Fists,
    /// It swings a two-handed weapon, though its off hand is melded.
    GreatClaw,
    /// Nothing can hold it, or turn it to stone.
    Insubstantial,
    Maw,
    MostWill,
    NoCasting,
    NoRegeneration,
    RaisesSchools,
    /// It takes half of torment.
    ResistsTorment,
    Rooted,
    SeesInvisible,
    /// Nothing can hold it.
    Slippery,
    /// Slower, easier to hit, and harder hitting.
    Stone,
    Untormented,
    /// The character's own body.
    Untransformed,
}

impl Form {
    pub fn has(&self, wanted: FormTrait) -> bool {
        self.traits.contains(&wanted)
    }
}

impl Release {
    pub fn forms(&self) -> &[Form] {
        self.forms.rows()
    }

    pub fn form(&self, name: &str) -> Result<&Form> {
        names::find("form", &names::tidy(name).replace(' ', "_"), self.forms(), |form| &form.name)
    }

    pub fn own_body(&self) -> &Form {
        self.forms()
            .iter()
            .find(|form| form.has(FormTrait::Untransformed))
            .expect("the table has a row for no form")
    }
}
