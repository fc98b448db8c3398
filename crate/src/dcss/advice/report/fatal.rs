//! A lost fight, looked at again from full HP.

use crate::{
    dcss::{
        advice::{Bout, BoutOdds},
        caveat::Caveat,
        effect::potion::Potion,
        encounter::{
            group::{RISK_TO_RUN, Start},
            retreat::safe_from,
        },
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

/// A smaller rise in the chance to win is within the method's error.
const LEAST_RISE: f64 = 0.01;

/// Potions are tried at close quarters if the chance there is lower by more than this.
const MUCH_WORSE: f64 = 0.05;

/// A fight that is won this often does not account for a death.
const ALL_BUT_SURE: f64 = 0.95;

/// What one potion, or several in a row, would have changed.
pub struct Remedy {
    pub potions: Vec<Potion>,
    /// At which it is drunk.
    pub hp: i32,
    /// The monsters are already beside the player.
    pub is_beside: bool,
    pub before: f64,
    pub after: f64,
}

pub struct FatalFight {
    pub odds: BoutOdds,
    /// Against the first monster, if there are others.
    pub alone: Option<f64>,
    /// With all of them beside the player from the start.
    pub beside: f64,
    /// The most HP at which fighting on is too risky, and the most that two turns may take.
    pub hp_to_leave_at: i32,
    pub hp_within_two_turns: i32,
    /// Those that help, the greatest gain first.
    pub remedies: Vec<Remedy>,
    /// Several in a row, if that does better than any one.
    pub together: Option<Remedy>,
    /// Says so if the fight was all but sure to be won.
    pub unexplained: Option<Caveat>,
}

impl FatalFight {
    pub fn of(bout: &Bout, potions: &[Potion], effort: &Effort) -> Result<Self> {
        let odds = bout.fought(&[], effort)?;
        let first = Bout { members: &bout.members[..1], ..*bout };
        let (mut remedies, mut helpful) = (Vec::new(), Vec::new());
        let beside = Bout { start: Start { distance: 1, ..bout.start }, ..*bout };
        // Healing is of use only later, so it is tried from half HP.
        let later = Bout { hp: (bout.hp + 1) / 2, ..beside };
        let at_close_quarters = beside.fought(&[], effort)?;
        let (opening, undrunk) = if at_close_quarters.win < odds.win - MUCH_WORSE {
            (&beside, at_close_quarters.win)
        } else {
            (bout, odds.win)
        };
        for &potion in effort.track(potions.iter()) {
            let (bout, before) = if potion.heals() {
                (&later, at_close_quarters.by_hp[later.hp as usize - 1])
            } else {
                (opening, undrunk)
            };
            if bout.bar_to(potion).is_none() {
                let after = bout.fought(&[potion], effort)?.win;
                helpful.extend((after > before && !potion.heals()).then_some(potion));
                remedies.push(Remedy {
                    potions: vec![potion],
                    hp: bout.hp,
                    is_beside: bout.start.distance == 1,
                    before,
                    after,
                });
            }
        }
        remedies.retain(|remedy| remedy.after >= remedy.before + LEAST_RISE);
        remedies.order_by_falling(|remedy| remedy.after - remedy.before);
        let best = remedies.iter().filter(|remedy| !remedy.potions[0].heals()).map(|remedy| remedy.after);
        let best = best.fold(undrunk, f64::max);
        let together = (helpful.len() > 1).then(|| opening.fought(&helpful, effort)).transpose()?;
        let two_turns = bout.staged(effort, |fight, _| fight.hp_within_two_turns(effort))?.min(bout.hp);
        let too_few = safe_from(&odds.by_hp, RISK_TO_RUN).map_or(bout.hp, |safe| safe - 1);
        Ok(Self {
            alone: (bout.members.len() > 1)
                .then(|| first.fought(&[], effort))
                .transpose()?
                .map(|alone| alone.win),
            beside: at_close_quarters.win,
            hp_to_leave_at: too_few.max(two_turns),
            hp_within_two_turns: two_turns,
            together: together.filter(|together| together.win >= best + LEAST_RISE).map(|together| Remedy {
                potions: together.drunk,
                hp: opening.hp,
                is_beside: opening.start.distance == 1,
                before: undrunk,
                after: together.win,
            }),
            unexplained: (odds.win.min(at_close_quarters.win) >= ALL_BUT_SURE)
                .then_some(Caveat::OnlyTheLastBlow),
            odds,
            remedies,
        })
    }
}
