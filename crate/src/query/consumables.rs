//! The queries `enchant_limit` and `potion`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character::{CharacterAnswer, sheet_of},
    character_input::{CharacterInput, CurrentRules},
    limits::optional,
};
use crate::{
    dcss::{
        actor::character::{Character, Item, Sheet},
        caveat::Caveat,
        effect::potion::Potion,
    },
    effort::Effort,
    refusal::Result,
};

/// Things of one kind in a pack.
#[derive(Serialize, Tsify)]
pub struct Stack {
    name: String,
    number: i32,
}

impl Stack {
    pub fn all(stacks: &[(impl ToString, i32)]) -> Vec<Self> {
        stacks.iter().map(|(name, number)| Self { name: name.to_string(), number: *number }).collect()
    }
}

#[derive(Deserialize, Tsify)]
pub struct EnchantLimitQuery {
    #[serde(default)]
    rules: CurrentRules,
    item: String,
    /// By default Human.
    #[serde(default)]
    species: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct EnchantLimitAnswer {
    /// The plus at which scrolls stop.
    limit: Option<i32>,
    scroll: Option<&'static str>,
    /// How many more it can take.
    scrolls: i32,
    /// Why there is no limit.
    why: Option<&'static str>,
}

impl Query for EnchantLimitQuery {
    type Answer = EnchantLimitAnswer;

    fn answer(self, _: &Effort) -> Result<EnchantLimitAnswer> {
        let release = self.rules.release();
        let owner =
            Character::new(release, release.species(self.species.as_deref().unwrap_or("Human"))?, 1, [0; 3]);
        let item = Item::parse(release, &self.item)?;
        let limit = item.enchant_limit(&owner);
        Ok(EnchantLimitAnswer {
            limit: limit.ok().map(|(_, plus)| plus),
            scroll: limit.ok().map(|(scroll, _)| scroll.name()),
            scrolls: limit.map_or(0, |(_, plus)| (plus - item.plus).max(0)),
            why: limit.err(),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct PotionQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    potion: String,
    /// Current HP; by default the maximum.
    #[serde(default)]
    hp: Option<i32>,
}

#[derive(Serialize, Tsify)]
pub struct PotionAnswer {
    usable: bool,
    why: Option<&'static str>,
    #[serde(flatten)]
    #[tsify(type = "Partial<AfterPotion>")]
    after: Option<AfterPotion>,
}

#[derive(Serialize, Tsify)]
pub struct AfterPotion {
    character: CharacterInput,
    sheet: CharacterAnswer,
    /// After any change of the maximum, and before healing.
    hp: i32,
    /// The chance of gaining each number of HP.
    heal: Vec<f64>,
    mean_heal: f64,
    mean_mp: f64,
    /// The chance that it lasts each number of turns.
    turns: Vec<f64>,
    mean_turns: f64,
    /// The mean time that drinking takes, in aut.
    delay: f64,
    notes: Vec<Caveat>,
}

impl Query for PotionQuery {
    type Answer = PotionAnswer;

    fn answer(self, effort: &Effort) -> Result<PotionAnswer> {
        let (character, potion) =
            (self.character.resolve(self.rules.release())?, Potion::named(&self.potion)?);
        let sheet = Sheet::of(&character);
        let max_hp = sheet.max_hp();
        let hp = optional("hp", self.hp, 1..=max_hp)?.unwrap_or(max_hp);
        if let why @ Some(_) = potion.bar(&sheet, hp < max_hp) {
            return Ok(PotionAnswer { usable: false, why, after: None });
        }
        let draught = potion.drunk_by(&sheet);
        let (character, hp) = (CharacterInput::of(&draught.character), draught.hp_from(hp));
        let heal = draught.healing.map(|healed| healed.min(draught.max_hp() - hp));
        let after = AfterPotion {
            sheet: sheet_of(self.rules, character.clone(), &[], effort)?,
            character,
            hp,
            heal: heal.to_vec(),
            mean_heal: heal.mean(),
            mean_mp: draught.mean_mp,
            turns: draught.turns.to_vec(),
            mean_turns: draught.turns.mean(),
            delay: draught.auts,
            notes: potion.caveats(&sheet),
        };
        Ok(PotionAnswer { usable: true, why: None, after: Some(after) })
    }
}
