//! A player who casts for as long as their MP last, and then takes to the weapon.

use std::rc::Rc;

use super::Odds;
use super::{
    Fight, Foe,
    graph::LONGEST,
    player::{Manner, Wounds, hurting},
};
use crate::{
    dcss::{
        action::casting::Casting, actor::SpellTarget, caveat::Caveat, encounter::race::MpReserve,
        release::Spell,
    },
    memo::Memo,
    order::Order,
};
use crate::{effort::Effort, refusal::Result};

/// A way to fight is not worth solving if it takes this many times as long as the quickest.
const HOPELESSLY_SLOWER: f64 = 2.0;

pub struct Spellwork<'a> {
    pub casting: &'a Casting,
    pub manner: Manner,
    /// The number of attacks that are casts.
    pub casts: i32,
    /// What each costs one who casts with HP.
    pub hp_cost: i32,
    /// Why there are none, unless it is for want of MP.
    pub bar: Option<Caveat>,
    /// By the foe's address.
    wounds: Memo<usize, Wounds>,
}

impl<'a> Fight<'a> {
    /// `reserve` is none for one who casts with HP.
    pub fn casting(&self, casting: &'a Casting, reserve: Option<MpReserve>) -> Self {
        let Casting { miscast, cost, .. } = *casting;
        let auts = casting.miscast_delay.or(miscast, &casting.delay).mean();
        let can_pay = |casts: &i32| {
            let left = |reserve: MpReserve| {
                f64::from(reserve.now - casts * cost)
                    + f64::from(casts * reserve.regeneration) * auts / 1000.0
            };
            reserve.is_none_or(|reserve| left(reserve) >= f64::from(cost))
        };
        let mp = reserve.map_or(0, |reserve| reserve.now);
        let bar = self.distinct_foes().find_map(|foe| casting.bar(self.player.sheet, &foe.spell_target, mp));
        let bar = bar.or_else(|| casting.needs_room().then(|| Caveat::NeedsRoom(&casting.spell.name)));
        let spellwork = Spellwork {
            casting,
            manner: Manner { range: casting.potency.range.unwrap_or(1), auts, succeeds: 1.0 - miscast },
            casts: (0..=LONGEST).take_while(can_pay).count() as i32 * i32::from(bar.is_none()),
            hp_cost: if reserve.is_none() { cost } else { 0 },
            bar,
            wounds: Memo::default(),
        };
        Self { spellwork: Some(Rc::new(spellwork)), ..self.clone() }
    }

    pub fn spell(&self) -> Option<&'static Spell> {
        self.spellwork.as_ref().map(|spellwork| spellwork.casting.spell)
    }

    /// The weapon and the spell that kills them soonest, the quicker first. One that is far slower is left out.
    pub fn promising_ways(&self, castings: &'a [Casting], reserve: Option<MpReserve>) -> Vec<Self> {
        let timed = |fight: Self| (fight.turns_to_kill(), fight);
        let casts = castings.iter().map(|casting| timed(self.casting(casting, reserve)));
        let armed = timed(self.clone());
        let best =
            casts.filter(|(_, fight)| fight.spellwork_at(0).is_some()).min_by(|a, b| a.0.total_cmp(&b.0));
        let mut ways: Vec<(f64, Self)> = [armed].into_iter().chain(best).collect();
        ways.order_by(|a, b| a.0.total_cmp(&b.0));
        let quickest = ways[0].0;
        ways.into_iter()
            .filter(|(turns, _)| *turns <= HOPELESSLY_SLOWER * quickest)
            .map(|(_, fight)| fight)
            .collect()
    }

    /// Of several ways to fight, the one that wins most from this HP. Of equals, the first.
    pub fn best_of(ways: Vec<Self>, hp: i32, effort: &Effort) -> Result<(Self, Odds)> {
        let mut best: Option<(Self, Odds)> = None;
        for fight in ways {
            let odds = fight.solve(effort)?;
            if best.as_ref().is_none_or(|(_, best)| odds.hexed_win(hp) > best.hexed_win(hp)) {
                best = Some((fight, odds));
            }
        }
        Ok(best.expect("the weapon is always a way"))
    }

    /// If the attack that comes after so many is a cast.
    pub(super) fn spellwork_at(&self, attacks: i32) -> Option<&Spellwork<'a>> {
        self.spellwork.as_deref().filter(|spellwork| attacks < spellwork.casts)
    }

    /// By means alone: nobody heals, and no blow is wasted.
    pub(super) fn turns_to_kill(&self) -> f64 {
        let (mut casts_left, mut auts) =
            (self.spellwork.as_ref().map_or(0.0, |spellwork| f64::from(spellwork.casts)), 0.0);
        for foe in &self.foes {
            let mut hp = foe.target.hp.mean();
            if let Some(Spellwork { casting, manner, .. }) = self.spellwork.as_deref() {
                let at = casting.cast_at(&foe.spell_target, self.distance);
                let mean = manner.succeeds * casting.mean(&foe.spell_target, at);
                let casts = (hp / mean).ceil().min(casts_left);
                (hp, casts_left, auts) =
                    ((hp - casts * mean).max(0.0), casts_left - casts, auts + casts * manner.auts);
            }
            auts += (hp / foe.wounds.aimed.mean().max(0.01)).ceil() * self.player.weapon.auts;
        }
        auts / 10.0
    }
}

impl Spellwork<'_> {
    pub fn wounds(&self, foe: &Foe, distance: i32) -> Rc<Wounds> {
        self.wounds.get(std::ptr::from_ref(foe).addr(), || {
            let (casting, target): (_, &SpellTarget) = (self.casting, &foe.spell_target);
            let at = casting.cast_at(target, distance);
            let damage = casting.damage(target, at);
            let can_miss = casting.spell.parts.iter().any(|part| part.hit.is_some());
            Wounds {
                aimed: hurting(&damage.with_chance(self.manner.succeeds)),
                flying: can_miss.then(|| (casting.hit(target, at), hurting(&damage))),
                ..Wounds::default()
            }
        })
    }
}
