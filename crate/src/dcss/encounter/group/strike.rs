//! The player's action: an attack if anyone is in range, and otherwise a wait or a step.

use std::rc::Rc;

use super::{
    Fight, Formation,
    graph::Key,
    member::Member,
    player::{Manner, Wounds},
};
use crate::dice::Dist;

/// Fitted: that a shot which misses one of a pack flies at the next.
const STRAYS_IN_A_PACK: f64 = 0.2;

/// One way that the action can go.
pub struct Branch<'a, 'b> {
    /// None if the fight is won.
    pub to: Option<Key>,
    pub chance: f64,
    /// Those that are left. The first has yet to be conditioned on its living.
    pub members: &'b [Member<'a>],
}

impl Fight<'_> {
    /// How the player makes the attack that comes after so many.
    pub(super) fn manner(&self, attacks: i32) -> Manner {
        self.spellwork_at(attacks).map_or(self.player.weapon, |spellwork| spellwork.manner)
    }

    fn wounds(&self, key: Key, Member { foe, .. }: &Member) -> Rc<Wounds> {
        let spellwork = self.spellwork_at(key.attacks);
        spellwork.map_or_else(|| Rc::clone(&foe.wounds), |spellwork| spellwork.wounds(foe, self.distance))
    }

    /// Cleaving wears all of them down together, and casting spends MP, so the count of attacks goes on from one target to the next.
    fn counts_all_attacks(&self) -> bool {
        self.spellwork.is_some() || self.player.cleaves() && self.formation != Formation::File
    }

    /// Visits each branch, and gives the HP that an attack feeds the player, if any.
    pub(super) fn strike<'a>(
        &'a self,
        key: Key,
        mut members: Vec<Member<'a>>,
        mut visit: impl FnMut(Branch<'a, '_>),
    ) -> Option<Dist> {
        if key < Key::default() {
            visit(Branch {
                to: Some(Key { attacks: key.attacks + 1, ..key }),
                chance: 1.0,
                members: &members,
            });
            return None;
        }
        let range = members[0].foe.spell_target.hurt_within(self.manner(key.attacks).range);
        let in_sight = if self.formation == Formation::File { &members[..1] } else { &members[..] };
        let nobody: f64 = in_sight.iter().map(|member| 1.0 - member.lives() * member.within(range)).product();
        if nobody > 1e-9 {
            let mut waiting = self.out_of_range(&members, range);
            for (member, out) in members.iter_mut().zip(&waiting).filter(|_| nobody < 1.0) {
                member.place = member.place.without(nobody, &out.place);
            }
            if waiting[0].foe.holds_back {
                for Member { foe, place, .. } in &mut waiting {
                    *place =
                        place.map(|place| if foe.unpack(place).0 > 1 { place - foe.dearest } else { place });
                }
            }
            visit(Branch {
                to: Some(Key { waits: key.waits + 1, ..key }),
                chance: nobody,
                members: &waiting,
            });
        }
        (nobody < 1.0 - 1e-9).then(|| self.attack(key, members, 1.0 - nobody, visit)).flatten()
    }

    fn out_of_range<'a>(&self, members: &[Member<'a>], range: i32) -> Vec<Member<'a>> {
        let mut members = members.to_vec();
        let conditioned = if self.formation == Formation::File { 1 } else { members.len() };
        for Member { foe, place, .. } in &mut members[..conditioned] {
            let beyond = place.part(|place| foe.unpack(place).0 > range);
            if !beyond.is_impossible() {
                *place = beyond.as_whole();
            }
        }
        self.close_file(&mut members);
        members
    }

    fn attack<'a>(
        &'a self,
        key: Key,
        mut members: Vec<Member<'a>>,
        chance: f64,
        mut visit: impl FnMut(Branch<'a, '_>),
    ) -> Option<Dist> {
        let (strays, mut fed) = (self.strays(key, &members), None);
        for (index, member) in members.iter_mut().enumerate() {
            let (wounds, adjacent) = (self.wounds(key, member), member.within(1));
            if let Some(feeding) = &wounds.feeding[usize::from(index > 0)] {
                let feeding = feeding.with_chance(if index == 0 { 1.0 } else { member.lives() * adjacent });
                fed = Some(feeding.plus_up_to(&fed.unwrap_or_else(|| Dist::constant(0)), self.player.max_hp));
            }
            match (index, &wounds.reaching, &wounds.cleaving) {
                (0, Some(reaching), _) => member.suffer(1.0, &wounds.aimed.or(adjacent, reaching)),
                (0, None, _) => member.suffer(1.0, &wounds.aimed),
                (_, _, Some(cleaving)) => member.suffer(adjacent, cleaving),
                _ => (),
            }
            if let Some(headbutt) = &member.foe.headbutt {
                member.suffer(adjacent * headbutt.chance(self.manner(key.attacks).auts), &headbutt.wound);
            }
        }
        let (survives, attacks) = (members[0].lives(), key.attacks + 1);
        let mut all_dead = chance * (1.0 - survives);
        for index in 1..members.len() {
            let attacks = if self.counts_all_attacks() { attacks } else { 0 };
            let (to, lives) = (Key { target: key.target + index, attacks, waits: 0 }, members[index].lives());
            visit(Branch { to: Some(to), chance: all_dead * lives, members: &members[index..] });
            all_dead *= 1.0 - lives;
        }
        visit(Branch { to: None, chance: all_dead, members: &[] });
        // A shot that strays has not killed the target.
        for (member, strays) in members[1..].iter_mut().zip(strays).filter(|_| survives > 0.0) {
            if let Some((_, damage)) = &self.wounds(key, member).flying {
                member.suffer((strays / survives).min(1.0), damage);
            }
        }
        visit(Branch {
            to: Some(Key { attacks, waits: 0, ..key }),
            chance: chance * survives,
            members: &members,
        });
        fed
    }

    /// For each monster after the target, the chance that a shot or a spell that missed comes its way.
    fn strays<'a>(&'a self, key: Key, members: &[Member<'a>]) -> Vec<f64> {
        let goes_on = match self.formation {
            Formation::File => 1.0,
            Formation::Pack => STRAYS_IN_A_PACK,
            Formation::Surrounding => return Vec::new(),
        };
        let manner = self.manner(key.attacks);
        let mut flies = manner.succeeds;
        let past = |pair: &[Member<'a>]| {
            let hits = self.wounds(key, &pair[0]).flying.as_ref()?.0;
            flies *= goes_on * (1.0 - pair[0].lives() * hits) * pair[1].within(manner.range);
            Some(flies)
        };
        members.windows(2).map_while(past).collect()
    }
}
