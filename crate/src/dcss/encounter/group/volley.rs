//! The damage of one turn, from all the monsters. Their rounds share the player's blocks.

use std::rc::Rc;

use super::{
    Fight, Foe, Formation, NEIGHBOURS,
    advance::Deeds,
    member::Member,
    stance::{Position, Stance},
};
use crate::{
    dice::{Dist, Look, Row},
    memo::Memo,
};

/// Chances are rounded to this many parts, so that turns that are all but alike share one volley.
const PARTS: f64 = 512.0;

/// By whether the player is held, and then by each attacker's identity and chances.
pub type Volleys = Memo<(bool, Vec<usize>), Dist>;

pub struct Volley {
    /// The damage to a player who is free. What would kill from full HP is left out.
    pub damage: Rc<Dist>,
    pub grip: Option<Gripping>,
}

/// What constrictors add to a turn.
pub struct Gripping {
    /// The chance that one takes hold of a player who is free, and the squeeze that comes with that.
    pub grabs: f64,
    pub first_squeeze: Dist,
    /// For a player who is already held: the damage of the attacks, and that of the holder's squeezes.
    pub damage: Rc<Dist>,
    pub squeezes: Dist,
}

struct Attacker<'a> {
    foe: &'a Foe,
    /// The chance that it makes at least 1 attack, at least 2, and so on.
    at_least: Vec<f64>,
    /// The shares of its attacks that are casts or shots from each stance. The rest are rounds.
    others: Vec<(Rc<Stance>, f64)>,
}

/// Each attack as its maker's index and its chance. A fast monster's extra attacks come first, and use up blocks.
pub fn waves(at_least: &[&[f64]], reversed: bool) -> Vec<(usize, f64)> {
    let most = at_least.iter().map(|chances| chances.len()).max().unwrap_or(0);
    let mut attacks = Vec::new();
    for wave in (0..most).rev() {
        let order =
            (0..at_least.len()).map(|index| if reversed { at_least.len() - 1 - index } else { index });
        attacks.extend(order.filter_map(|index| Some((index, *at_least[index].get(wave)?))));
    }
    attacks
}

impl Fight<'_> {
    /// Also hands the player to whichever constrictor may now hold them.
    pub(super) fn volley(&self, deeds: &[Deeds], members: &mut [Member], known: &Volleys) -> Volley {
        let (rounded, kept_away) =
            (|chance: f64| (chance * PARTS).round() / PARTS, self.trampled_away(deeds));
        let (mut attackers, mut key) = (Vec::new(), Vec::new());
        for (index, deeds) in deeds.iter().enumerate() {
            let takes_part = deeds.lives * if index == 0 { 1.0 } else { 1.0 - kept_away };
            let at_least =
                (1..=deeds.attacks.max()).map(|n| rounded(takes_part * deeds.attacks.chance_at_least(n)));
            let at_least: Vec<f64> = at_least.take_while(|&chance| chance > 0.0).collect();
            if at_least.is_empty() {
                continue;
            }
            let all = deeds.total(|stance| stance.rounds + stance.others);
            let share =
                |(stance, made): &(Rc<Stance>, f64)| (Rc::clone(stance), rounded(made * stance.others / all));
            let others: Vec<_> = deeds.actions.iter().map(share).filter(|(_, share)| *share > 0.0).collect();
            key.push(std::ptr::from_ref(deeds.foe).addr());
            key.extend(at_least.iter().map(|chance| (chance * PARTS) as usize));
            key.extend(
                others
                    .iter()
                    .flat_map(|(stance, share)| [Rc::as_ptr(stance).addr(), (share * PARTS) as usize]),
            );
            attackers.push(Attacker { foe: deeds.foe, at_least, others });
        }
        let damage = |held: bool| known.get((held, key.clone()), || self.damage(&attackers, held));
        Volley { damage: damage(false), grip: grip(deeds, members, || damage(true)) }
    }

    /// The chance that a trampler has pushed the player away from the rest. The shares are fitted.
    fn trampled_away(&self, deeds: &[Deeds]) -> f64 {
        let share = match self.formation {
            Formation::Surrounding => 1.0 / 2.0,
            Formation::Pack => 2.0 / 3.0,
            Formation::File => return 0.0,
        };
        let crowd: f64 = deeds.iter().map(|deeds| deeds.beside).sum();
        let room = ((NEIGHBOURS as f64 - crowd) / 7.0).clamp(0.0, 1.0);
        let mut stands = 1.0;
        for deeds in deeds {
            for pushes in &deeds.foe.pushes {
                stands *= 1.0 - (deeds.lives * deeds.total(|stance| stance.rounds) * pushes * room).min(1.0);
            }
        }
        share * (1.0 - stands)
    }

    /// Who meets the fresh blocks is in effect random, for which the mean of two opposite orders stands in.
    fn damage(&self, attackers: &[Attacker], held: bool) -> Dist {
        let order_matters = self.player.defence.sh_two_hundredths > 0
            && attackers.windows(2).any(|pair| !std::ptr::eq(pair[0].foe, pair[1].foe));
        let orders: &[bool] = if order_matters { &[false, true] } else { &[false] };
        let at_least: Vec<&[f64]> = attackers.iter().map(|attacker| &attacker.at_least[..]).collect();
        let others: Vec<Dist> = attackers.iter().map(|attacker| attacker.other_damage(held)).collect();
        let mut total = Row::default();
        for &reversed in orders {
            let mut by_blocks = vec![Row::filled(1, 1.0)];
            for (index, chance) in waves(&at_least, reversed) {
                by_blocks = self.attacked(&by_blocks, chance, &attackers[index], &others[index], held);
            }
            for row in &by_blocks {
                total.add(1.0 / orders.len() as f64, row);
            }
        }
        total.to_dist()
    }

    /// The damage so far, by the blocks spent, after one more attack that is made with this chance.
    fn attacked(
        &self,
        by_blocks: &[Row],
        chance: f64,
        attacker: &Attacker,
        other: &Dist,
        held: bool,
    ) -> Vec<Row> {
        let mut next: Vec<Row> = by_blocks.iter().map(|row| row.times(1.0 - chance)).collect();
        let mut add = |chance: f64, row: &Row, spent: usize, damage: &Dist| {
            next.resize(next.len().max(spent + 1), Row::default());
            let length = (row.len() + damage.max() as usize).min(self.player.max_hp as usize);
            next[spent].add_averaged(chance, row, Look::Down, damage, length);
        };
        let in_melee = 1.0 - attacker.others.iter().map(|(_, share)| share).sum::<f64>();
        let rounds = (in_melee > 0.0).then(|| attacker.foe.rounds(held));
        for (before, row) in by_blocks.iter().enumerate() {
            add(chance / (1.0 - in_melee.min(0.0)), row, before, other);
            for (after, damage) in rounds.iter().flat_map(|rounds| &rounds[before]) {
                add(chance * in_melee, row, *after, damage);
            }
        }
        next.iter_mut().for_each(Row::trim);
        next
    }
}

impl Attacker<'_> {
    /// Its mass is the share of casts and shots among the attacks.
    fn other_damage(&self, held: bool) -> Dist {
        let mut damage = Dist::default();
        for (stance, share) in &self.others {
            damage.add_part(
                share / stance.others,
                &self.foe.stance(Position { held, ..stance.position }).other_damage,
            );
        }
        damage
    }
}

/// Only one monster can hold the player. None if none does, and none can take hold this turn.
fn grip(deeds: &[Deeds], members: &mut [Member], damage: impl FnOnce() -> Rc<Dist>) -> Option<Gripping> {
    let grips = || {
        deeds.iter().enumerate().filter_map(|(index, deeds)| Some((index, deeds, deeds.foe.grip.as_ref()?)))
    };
    let grabs = |deeds: &Deeds, chance: f64| {
        let rounds = Dist::around(deeds.total(|stance| stance.rounds));
        deeds.lives * (1.0 - rounds.expect(|rounds| (1.0 - chance).powi(rounds)))
    };
    let tries: Vec<f64> = grips().map(|(_, deeds, grip)| grabs(deeds, grip.chance)).collect();
    let (all_tries, held) =
        (tries.iter().sum::<f64>(), members.iter().map(|member| member.holds).sum::<f64>());
    if all_tries + held <= 0.0 {
        return None;
    }
    let grabs = 1.0 - tries.iter().map(|grabs| 1.0 - grabs).product::<f64>();
    let (mut first_squeeze, mut squeezes) = (Dist::default(), Dist::default());
    for ((index, deeds, grip), tries) in grips().zip(tries) {
        if members[index].holds > 0.0 {
            squeezes
                .add_part(members[index].holds / held, &deeds.attacks.and_then(|n| grip.squeeze.times(n)));
        }
        if tries > 0.0 {
            first_squeeze.add_part(tries / all_tries, &grip.squeeze);
            members[index].holds += (1.0 - held).max(0.0) * grabs * tries / all_tries;
        }
    }
    if squeezes.is_impossible() {
        squeezes = Dist::constant(0);
    }
    Some(Gripping { grabs, first_squeeze, damage: damage(), squeezes })
}
