//! What a monster does with one action: `handle_mon_spell`, and then `handle_throw`.

use crate::dcss::{
    action::{
        Situation, Terrain,
        cast::{ignoring_will, is_of_use_at, power_of},
    },
    actor::{Defence, Monster, MonsterStatus, Ranged},
    effect::willpower::stepped_down,
    release::{BookSlot, CastKind, Flag, Flavour, MonsterSpell, Need, SlotFlag, SpellElement},
    terms::{Element, Holiness, Resists},
};

/// A draw of a spell is out of this.
const DRAW: i32 = 200;

#[derive(Clone, Copy)]
pub enum Deed {
    Melee,
    Shot(Ranged),
    Cast(&'static BookSlot),
    /// Moving, or waiting.
    Step,
}

impl Deed {
    pub fn is(self, flag: SlotFlag) -> bool {
        matches!(self, Self::Cast(slot) if slot.is(flag))
    }

    /// A spell's name, or else `melee`, `missile` or `other`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Melee => "melee",
            Self::Shot(_) => "missile",
            Self::Cast(slot) => &slot.spell,
            Self::Step => "other",
        }
    }
}

pub struct Picker<'a> {
    pub monster: &'a Monster,
    pub defence: &'a Defence,
    pub situation: &'a Situation,
}

/// One slot of the book, as the monster sees it now.
struct Candidate {
    frequency: i32,
    on_itself: bool,
    /// The chance that it is not struck out as useless.
    kept: f64,
    /// The monster would draw it at this distance and health.
    in_season: bool,
    aimable: bool,
}

impl Picker<'_> {
    /// Every deed that the monster has, with its chance. Those of all but instant spells sum to 1.
    pub fn chances(&self, breath_ready: bool) -> Vec<(Deed, f64)> {
        let slots = self.monster.slots();
        let candidates: Vec<Candidate> =
            slots.iter().map(|slot| self.candidate(slot, breath_ready)).collect();
        let casts = cast_chances(&candidates, self.is_desperate());
        let mut chances: Vec<(Deed, f64)> = slots.iter().map(Deed::Cast).zip(casts).collect();
        let taking_time = chances.iter().filter(|(deed, _)| !deed.is(SlotFlag::Instant));
        let left = (1.0 - taking_time.map(|(_, chance)| chance).sum::<f64>()).max(0.0);
        let shoots = self.monster.ranged().map(|ranged| (Deed::Shot(ranged), left * self.shoots(ranged)));
        let (left, strikes) = (left - shoots.map_or(0.0, |(_, chance)| chance), self.strikes());
        chances.extend(shoots);
        chances.splice(..0, [(Deed::Melee, left * strikes)]);
        chances.push((Deed::Step, left * (1.0 - strikes)));
        chances
    }

    fn is_desperate(&self) -> bool {
        self.situation.health_percent <= 33
    }

    fn is_berserk(&self) -> bool {
        self.monster.is_under(MonsterStatus::Berserk)
    }

    /// Of the actions in which it casts nothing.
    fn shoots(&self, ranged: Ranged) -> f64 {
        match (self.situation.distance, self.monster.has(Flag::PreferRanged), ranged) {
            _ if self.is_berserk() || self.situation.allies_in_line.is_some() => 0.0,
            (1, true, _) => 1.0,
            (1, false, _) => 0.0,
            (_, true, _) => 0.9,
            (.., Ranged::Launcher(_)) => 0.8,
            (.., Ranged::Missile(_)) => 1.0 / 3.0,
        }
    }

    /// Of those in which it neither casts nor shoots.
    fn strikes(&self) -> f64 {
        let (monster, distance) = (self.monster, self.situation.distance);
        match monster.attacks.first() {
            Some(_) if monster.has(Flag::MaintainRange) => 0.0,
            Some(_) if distance <= monster.reach() => 1.0,
            Some(attack) if attack.flavour == Flavour::Swoop && distance <= 4 => 0.25,
            _ => 0.0,
        }
    }

    fn candidate(&self, slot: &BookSlot, breath_ready: bool) -> Candidate {
        let (spell, Situation { distance, xl, .. }) = (self.monster.release.spell_in(slot), *self.situation);
        let is_useful = !self.is_berserk()
            && (breath_ready || !slot.is(SlotFlag::Breath))
            && is_of_use_at(spell, distance);
        let out_of_season = slot.is(SlotFlag::Emergency) && !self.is_desperate()
            || slot.is(SlotFlag::Short) && distance >= 3
            || slot.is(SlotFlag::Long) && distance <= 3;
        let aimable = spell.aim.or(spell.range).is_none_or(|aim| distance <= aim)
            && self.meets(spell.aim_needs, slot) > 0.0
            && slot.shy.is_none_or(|(near, bold_xl)| distance > near || xl >= bold_xl)
            && self.situation.allies_in_line.is_none_or(|allies| passes(spell, allies));
        Candidate {
            frequency: slot.frequency,
            on_itself: spell.on_itself,
            kept: if is_useful { self.meets(spell.needs, slot) * self.trusts(slot, spell) } else { 0.0 },
            in_season: !out_of_season,
            aimable,
        }
    }

    /// The chance that the monster finds a need to be met.
    pub fn meets(&self, need: Option<Need>, slot: &BookSlot) -> f64 {
        let (monster, Defence { holiness, resists, .. }) = (self.monster, *self.defence);
        let Situation { distance, terrain, health_percent, .. } = *self.situation;
        let is_met = match need {
            None => true,
            Some(Need::Alive) => !holiness.is_lifeless(),
            Some(Need::Undead) => holiness == Holiness::Undead,
            Some(Need::NotUndead) => holiness != Holiness::Undead,
            Some(Need::Drainable) => !holiness.is_lifeless() && resists.neg < 3,
            Some(Need::Tormentable) => self.defence.torment_resistance() < 2,
            Some(Need::Poisonable) => resists.poison < 3,
            Some(Need::Wall) => terrain == Terrain::Wall,
            Some(Need::Lava) => terrain == Terrain::Lava,
            Some(Need::Water) => terrain == Terrain::Water || slot.floods && distance == 1,
            Some(Need::BeyondReach) => distance > monster.reach(),
            Some(Need::Hurt) => health_percent <= 50,
            Some(Need::Thirst) if holiness.is_lifeless() => false,
            Some(Need::Thirst) => return (2.0 - 0.03 * f64::from(health_percent)).clamp(0.0, 1.0),
            Some(Need::NoHaste) => !monster.is_under(MonsterStatus::Haste),
            Some(Need::NoMight) => !monster.is_under(MonsterStatus::Might),
            Some(Need::Visible) => !monster.is_under(MonsterStatus::Invisible),
            Some(Need::Launcher) => monster.ranged().is_some(),
            Some(Need::Company | Need::Never) => false,
        };
        f64::from(is_met)
    }

    /// A clever monster guesses at the player's willpower, and mostly gives up a hex that seems hopeless: `_foe_wl_lower`.
    fn trusts(&self, slot: &BookSlot, spell: &MonsterSpell) -> f64 {
        let Some(doubt) = spell.doubt.filter(|_| self.monster.has(Flag::Human)) else { return 1.0 };
        let margin = doubt + stepped_down(power_of(self.monster, slot, spell)) - self.defence.will;
        0.2 + 0.8 * ignoring_will(spell, f64::from((margin + 31).clamp(0, 60)) / 60.0)
    }
}

/// Whether the spell can be cast past allies that have these resistances: `mons_should_fire`.
fn passes(spell: &MonsterSpell, allies: Resists) -> bool {
    let immune = |element| match element {
        SpellElement::Fire | SpellElement::Steam => allies.level(Element::Fire) >= 3,
        SpellElement::Cold => allies.level(Element::Cold) >= 3,
        SpellElement::Elec => allies.level(Element::Elec) >= 3,
        SpellElement::Poison => allies.level(Element::Poison) >= 3,
        SpellElement::Neg => allies.level(Element::Neg) >= 3,
        SpellElement::Acid => allies.level(Element::Corr) >= 3,
        _ => false,
    };
    let needs_line = matches!(spell.kind, CastKind::Damage | CastKind::Hex) && spell.range.is_some();
    !needs_line
        || spell
            .strikes()
            .all(|strike| strike.to_hit.is_some() && !strike.block && strike.element.is_some_and(immune))
}

/// The chance that each slot is cast, over every set of slots that may be kept. Few are ever in doubt.
fn cast_chances(candidates: &[Candidate], is_desperate: bool) -> Vec<f64> {
    let mut sets: Vec<(f64, Vec<usize>)> = vec![(1.0, Vec::new())];
    for (index, candidate) in candidates.iter().enumerate() {
        let either = |(chance, set): (f64, Vec<usize>)| {
            [(chance * candidate.kept, [&set[..], &[index]].concat()), (chance * (1.0 - candidate.kept), set)]
        };
        sets = sets.into_iter().flat_map(either).filter(|(chance, _)| *chance > 0.0).collect();
    }
    let mut casts = vec![0.0; candidates.len()];
    for (chance, kept) in sets {
        let kept = || kept.iter().map(|&index| (index, &candidates[index]));
        let ready = || kept().filter(|(_, candidate)| candidate.in_season && candidate.aimable);
        let panics = if is_desperate && ready().count() > 0 { 1.0 / 8.0 } else { 0.0 };
        for (index, _) in ready() {
            casts[index] += chance * panics / ready().count() as f64;
        }

        // The first slot in season gets one value more than its frequency.
        let (mut left, mut drawn) = (DRAW, vec![0.0; candidates.len()]);
        for (index, candidate) in kept().filter(|(_, candidate)| candidate.in_season) {
            let values = (candidate.frequency + i32::from(left == DRAW)).min(left);
            left -= values;
            drawn[index] = f64::from(values) / f64::from(DRAW);
        }
        // A spell that cannot be aimed leads to a second draw, or as often to a spell on itself.
        let retries: f64 =
            kept().filter(|(_, candidate)| !candidate.aimable).map(|(index, _)| drawn[index]).sum();
        let weight =
            |candidate: &Candidate| if candidate.on_itself { f64::from(candidate.frequency) } else { 0.0 };
        let weights: f64 = kept().map(|(_, candidate)| weight(candidate)).sum();
        for (index, candidate) in kept().filter(|(_, candidate)| candidate.aimable) {
            let second = (drawn[index] + weight(candidate) / weights.max(1.0)) / 2.0;
            casts[index] += chance * (1.0 - panics) * (drawn[index] + retries * second);
        }
    }
    casts
}
