//! What makes a group dangerous, in a few words and in one number.

use super::{Crowd, Fight};
use crate::{
    dcss::{
        actor::Monster,
        encounter::{Deed, Setting},
    },
    effort::Effort,
    refusal::Result,
};

/// Getting away takes about this many turns, and a smaller risk than this is taken to be worth running.
const TURNS_TO_LEAVE: i32 = 2;
const RISK: f64 = 0.01;

/// Where most of a group's damage comes from.
pub struct MainHarm {
    pub monster: String,
    /// A spell or a missile; none for melee.
    pub means: Option<String>,
    /// The most that it can take at once.
    pub most: i32,
}

impl Fight<'_> {
    pub fn main_harm(&self) -> Option<MainHarm> {
        let mut main = (0.0, None);
        for foe in self.distinct_foes() {
            let number = self.foes.iter().filter(|other| std::ptr::eq(other.as_ref(), foe)).count() as f64;
            for encounter in foe.far_and_near() {
                for choice in &encounter.choices {
                    let parts = choice.action.parts(encounter.at());
                    let mean: f64 = parts.iter().map(|part| part.mean).sum();
                    let per_turn = number * encounter.rate() * choice.share * mean;
                    if per_turn > main.0 {
                        let means = (!matches!(choice.deed, Deed::Melee)).then(|| parts[0].name.clone());
                        let most = parts.iter().map(|part| part.max).sum();
                        main = (per_turn, Some(MainHarm { monster: foe.monster.name.clone(), means, most }));
                    }
                }
            }
        }
        main.1
    }

    /// The most HP from which they may kill a player whom they surround, before that player can get away.
    pub fn hp_to_leave_at(&self, effort: &Effort) -> Result<i32> {
        let monsters: Vec<Monster> = self.foes.iter().map(|foe| foe.monster.clone()).collect();
        let members: Vec<usize> = (0..monsters.len()).collect();
        let setting = Setting { assault: Some(self.foes[0].situation), ..self.player.setting };
        let turn = Crowd::new(&monsters, &members, self.player.defence, setting).damage(effort)?;
        Ok(turn.times(TURNS_TO_LEAVE).quantile(1.0 - RISK))
    }
}
