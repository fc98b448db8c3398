//! What makes a group dangerous, in a few words and in one number.

use super::{Crowd, Fight};
use crate::{
    dcss::{
        actor::Monster,
        caveat::extend_unique,
        encounter::{Deed, Setting},
        terms::Disabling,
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

/// Getting away takes about this many turns, and a smaller risk than this is taken to be worth running.
const TURNS_TO_LEAVE: i32 = 2;
pub const RISK_TO_RUN: f64 = 0.01;

/// One monster's melee, spell or missile.
#[derive(Clone)]
pub struct Menace {
    pub monster: String,
    /// A spell or a missile; none for melee.
    pub means: Option<String>,
    /// The most that it can take at once.
    pub most: i32,
    /// From all the group's monsters of its kind.
    per_turn: f64,
}

impl Fight<'_> {
    /// Where most of the damage comes from, and then the spell or missile that hits hardest, if that is harder still.
    pub fn menaces(&self) -> Vec<Menace> {
        let mut all = Vec::new();
        for foe in self.distinct_foes() {
            let number = self.foes.iter().filter(|other| std::ptr::eq(other.as_ref(), foe)).count() as f64;
            for encounter in foe.far_and_near() {
                for choice in &encounter.choices {
                    let parts = choice.action.parts(encounter.at());
                    let mean: f64 = parts.iter().map(|part| part.mean).sum();
                    all.extend((choice.share * mean > 0.0).then(|| Menace {
                        monster: foe.monster.name.clone(),
                        means: (!matches!(choice.deed, Deed::Melee)).then(|| parts[0].name.clone()),
                        most: parts.iter().map(|part| part.max).sum(),
                        per_turn: number * encounter.rate() * choice.share * mean,
                    }));
                }
            }
        }
        let Some(main) = all.iter().max_by(|a, b| a.per_turn.total_cmp(&b.per_turn)) else { return all };
        let harder = all.iter().filter(|other| other.means.is_some() && other.most > main.most);
        [main].into_iter().chain(harder.max_by_key(|other| other.most)).cloned().collect()
    }

    /// What its hexes and stings can do to the player, the likeliest first.
    pub fn disablings(&self) -> Vec<Disabling> {
        let encounters = self.distinct_foes().flat_map(|foe| foe.far_and_near());
        let mut hexes: Vec<_> = encounters.flat_map(|encounter| encounter.hexes()).collect();
        hexes.retain(|hex| hex.chance > 0.0);
        hexes.order_by_falling(|hex| hex.chance);
        let mut kinds = Vec::new();
        extend_unique(&mut kinds, hexes.iter().filter_map(|hex| hex.disabling));
        kinds
    }

    /// The most HP from which they may kill a player whom they surround, before that player can get away.
    pub fn hp_within_two_turns(&self, effort: &Effort) -> Result<i32> {
        let monsters: Vec<Monster> = self.foes.iter().map(|foe| foe.monster.clone()).collect();
        let members: Vec<usize> = (0..monsters.len()).collect();
        let setting = Setting { assault: Some(self.foes[0].situation), ..self.player.setting };
        let turn = Crowd::new(&monsters, &members, self.player.defence, setting).damage(effort)?;
        Ok(turn.times(TURNS_TO_LEAVE).quantile(1.0 - RISK_TO_RUN))
    }
}
