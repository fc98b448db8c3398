//! The queries `loadouts` and `ways_to_kill`.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules, items, spells},
    limits::within,
    monster_input::MonsterInput,
    spell::{distance, reserve},
};
use crate::{
    dcss::{
        actor::{
            SpellTarget,
            character::{Item, Sheet},
        },
        advice::{Fought, Hunt, Loadout, Ways},
        release::Release,
    },
    effort::Effort,
    refusal::{Result, refuse},
};

/// A character can memorise no more, and one more can be tried.
const USUAL_SPELLS: usize = 22;

fn loadouts(
    release: &'static Release,
    character: &CharacterInput,
    spares: &[String],
) -> Result<Vec<Loadout>> {
    Loadout { character: character.resolve(release)?, spares: items(release, "spares", spares)? }.choices()
}

#[derive(Deserialize, Tsify)]
pub struct LoadoutsQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    #[serde(default)]
    spares: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct LoadoutsAnswer {
    /// The present one first.
    loadouts: Vec<LoadoutAnswer>,
}

#[derive(Serialize, Tsify)]
pub struct LoadoutAnswer {
    name: String,
    equipment: Vec<String>,
    spares: Vec<String>,
}

impl Query for LoadoutsQuery {
    type Answer = LoadoutsAnswer;

    fn answer(self, _: &Effort) -> Result<LoadoutsAnswer> {
        let all = loadouts(self.rules.release(), &self.character, &self.spares)?;
        let texts = |items: &[Rc<Item>]| items.iter().map(|item| item.text.clone()).collect();
        let describe = |loadout: &Loadout| LoadoutAnswer {
            name: loadout.name(&all[0]),
            equipment: texts(&loadout.character.equipment),
            spares: texts(&loadout.spares),
        };
        Ok(LoadoutsAnswer { loadouts: all.iter().map(describe).collect() })
    }
}

#[derive(Deserialize, Tsify)]
pub struct WaysQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    #[serde(default)]
    spares: Vec<String>,
    #[serde(default)]
    spells: Vec<String>,
    monster: MonsterInput,
    /// These two are as in `spell`.
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    mp: Option<i32>,
    /// For each of the `loadouts`, how the whole fight goes, or null. Solving one takes far longer than all the rest.
    #[serde(default)]
    #[tsify(type = "(Fought | null)[]")]
    fights: Vec<Option<Fought>>,
}

impl Query for WaysQuery {
    type Answer = Ways;

    fn answer(self, effort: &Effort) -> Result<Ways> {
        let release = self.rules.release();
        let (loadouts, spells) =
            (loadouts(release, &self.character, &self.spares)?, spells(release, &self.spells)?);
        if !self.fights.is_empty() && self.fights.len() != loadouts.len() {
            refuse!("fights must have an entry for each of the {} loadouts, or none.", loadouts.len());
        }
        for fought in self.fights.iter().flatten() {
            within("Each win of fights", fought.win, 0..=1)?;
        }
        let (sheet, monster) = (Sheet::of(&loadouts[0].character), self.monster.resolve(release)?);
        let target = SpellTarget::of(&monster, self.monster.target(&monster)?);
        if self.monster.is_real() && spells.len() <= USUAL_SPELLS {
            effort.be_patient();
        }
        let hunt = Hunt::new(&monster, target, distance(&sheet, self.distance)?, effort);
        hunt.ways(&loadouts, &self.fights, &spells, reserve(&sheet, self.mp)?)
    }
}
