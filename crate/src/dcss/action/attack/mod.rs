//! The player's attack. `Arsenal` holds all that is the same against any monster, so that it is worked out once.

mod auxiliary;
mod blow;
mod brand;
mod caveats;
mod delay;
mod key;
mod sweep;

use std::rc::Rc;

pub use blow::Blow;
pub use brand::BrandMeans;
pub use caveats::{caveats, heads_caveat};
pub use delay::{attack_delay, skill_for_least_delay};
pub use key::ArsenalKey;
pub use sweep::FEEDING_CHANCE;

use crate::{
    dcss::{
        actor::{
            Target,
            character::{Mutation, Sheet, Status},
        },
        release::UnrandTrait,
        terms::Size,
    },
    dice::{Dist, Step, Walk},
    memo::Memo,
};
use blow::BlowKind;

pub struct Arsenal {
    /// One action's blows in order. A Coglin's two weapons give two orders, equally likely.
    orders: Vec<Vec<Rc<Blow>>>,
    /// In aut.
    pub delay: Dist,
    size: Size,
    /// A Minotaur's chance to answer a miss, and the headbutt that does.
    pub retaliation: Option<(f64, Blow)>,
}

/// The state within an action.
#[derive(Clone, Copy, Default, PartialEq)]
struct ActionState {
    blocks_spent: i32,
    grabbed: bool,
}

impl Arsenal {
    pub fn of(sheet: &Sheet) -> Self {
        let (weapons, delay) = (sheet.weapons(), attack_delay(sheet));
        let swings: Vec<Rc<Blow>> =
            weapons.iter().map(|&weapon| Rc::new(Blow::swing(sheet, weapon))).collect();
        let auxiliaries: Vec<Rc<Blow>> =
            auxiliary::all(sheet, weapons[0].is_none(), &delay).into_iter().map(Rc::new).collect();
        let order = |first: usize| {
            let mut blows = Vec::new();
            for index in (0..weapons.len()).map(|offset| (first + offset) % weapons.len()) {
                let (hits, ranged) =
                    weapons[index].map_or((1, false), |weapon| (weapon.base.hits, weapon.base.ranged));
                for hit in 0..hits {
                    blows.push(Rc::clone(&swings[index]));
                    let brought = auxiliaries.iter().filter(|blow| {
                        index == first && !ranged && (hit == 0 || blow.kind != BlowKind::Chomp)
                    });
                    blows.extend(brought.cloned());
                }
            }
            blows
        };
        let retaliates = sheet.mutation(Mutation::RetaliatoryHeadbutt) > 0;
        Self {
            orders: (0..weapons.len()).map(order).collect(),
            delay,
            size: sheet.body_size(),
            retaliation: retaliates
                .then(|| (f64::from(23 + sheet.character.xl) / 100.0, auxiliary::headbutt(sheet))),
        }
    }

    pub fn main_swing(&self) -> &Blow {
        &self.orders[0][0]
    }

    /// The damage of one whole action.
    pub fn damage(&self, target: &Target) -> Dist {
        let wounds: Memo<*const Blow, Dist> = Memo::default();
        let mut total = Dist::default();
        for blows in &self.orders {
            let mut walk = Walk::new([(ActionState::default(), 1.0)], i32::MAX);
            for blow in blows {
                let wound = wounds.get(Rc::as_ptr(blow), || blow.wound(target));
                walk = walk.step(|state| {
                    let step = |(chance, to, landed)| Step {
                        chance,
                        to,
                        gain: if landed { (*wound).clone() } else { Dist::constant(0) },
                    };
                    self.outcomes(blow, target, state).map(step)
                });
            }
            total.add_part(1.0 / self.orders.len() as f64, &walk.total());
        }
        total
    }

    /// Each blow of an action with the chance that it lands.
    pub fn landings(&self, order: usize, target: &Target) -> Vec<(&Blow, f64)> {
        let mut states = vec![(ActionState::default(), 1.0)];
        let mut landings = Vec::new();
        for blow in &self.orders[order] {
            let (mut next, mut lands): (Vec<(ActionState, f64)>, f64) = (Vec::new(), 0.0);
            for (state, reached) in states {
                for (chance, to, landed) in
                    self.outcomes(blow, target, state).into_iter().filter(|(chance, ..)| *chance > 0.0)
                {
                    lands += if landed { reached * chance } else { 0.0 };
                    match next.iter_mut().find(|(known, _)| *known == to) {
                        Some((_, total)) => *total += reached * chance,
                        None => next.push((to, reached * chance)),
                    }
                }
            }
            states = next;
            landings.push((&**blow, lands));
        }
        landings
    }

    /// The mean damage of an action, without its distribution.
    pub fn mean(&self, target: &Target, known: &BrandMeans) -> f64 {
        let landings = (0..self.orders.len()).flat_map(|order| self.landings(order, target));
        landings.map(|(blow, lands)| lands * blow.mean_wound(target, known)).sum::<f64>()
            / self.orders.len() as f64
    }

    /// Blocked, landed, and neither: each with its chance, the next state, and whether it landed.
    fn outcomes(&self, blow: &Blow, target: &Target, state: ActionState) -> [(f64, ActionState, bool); 3] {
        let grabs = blow.kind == BlowKind::Grab;
        let tried =
            if grabs && target.grabbable.is_none_or(|size| size > self.size) { 0.0 } else { blow.chance };
        let ev = (target.ev - if state.grabbed { 10 } else { 0 }).max(0);
        let (blocked, landed) =
            blow.fates(target, ev, target.shield.filter(|shield| state.blocks_spent < shield.blocks));
        let spends = i32::from(blow.kind == BlowKind::Swing);
        [
            (tried * blocked, ActionState { blocks_spent: state.blocks_spent + spends, ..state }, false),
            (tried * landed, ActionState { grabbed: state.grabbed || grabs, ..state }, true),
            ((1.0 - tried * (blocked + landed)).max(0.0), state, false),
        ]
    }
}

/// What is added to every die to hit, before it is rolled: `calc_pre_roll_to_hit`.
fn aim(sheet: &Sheet) -> i32 {
    let eyes = sheet.mutation(Mutation::Eyeballs);
    sheet.slaying() + 2 * eyes + eyes.min(1) - 5 * i32::from(sheet.character.has(Status::Vertigo))
}

/// What comes off every roll to hit: `post_roll_to_hit_modifiers`.
fn fumbling(sheet: &Sheet) -> i32 {
    let causes = [
        sheet.character.has(Status::Confusion),
        sheet.mutation(Mutation::MissingEye) > 0,
        sheet.wears(UnrandTrait::Inaccurate),
    ];
    5 * causes.into_iter().map(i32::from).sum::<i32>()
}
