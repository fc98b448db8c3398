//! What a monster's hits leave behind.

use super::Melee;
use crate::dcss::{
    actor::{Monster, Ranged, Weapon},
    caveat::extend_unique,
    release::{Flag, Flavour, MissileEffect},
    terms::{Brand, Element, Guard},
};

const POISON: &str = "poison";
const POISON_CLOUDS: &str = "clouds of poison";
const PARALYSIS: &str = "paralysis";
const CONSTRICTION: &str = "constriction";
const CORROSION: &str = "lasting corrosion";
const DRAINING: &str = "drained maximum HP";
const BANISHMENT: &str = "banishment";
const HEALING: &str = "its healing";
const MAGIC: &str = "lost magic";
const CHAOS: &str = "the random effects of chaos";
const MOVED: &str = "being moved";

/// Those of the lasting effects that take HP.
pub fn lasting_damage(monster: &Monster) -> Vec<&'static str> {
    lasting_effects(monster)
        .into_iter()
        .filter(|effect| [POISON, POISON_CLOUDS, CONSTRICTION].contains(effect))
        .collect()
}

pub fn lasting_effects(monster: &Monster) -> Vec<&'static str> {
    let flavours = monster.attacks.iter().flat_map(|attack| flavour_effects(attack.flavour));
    let artefact = monster.has(Flag::Artefact).then_some(&"the powers of its artefact");
    let mut effects = Vec::new();
    extend_unique(
        &mut effects,
        flavours.chain(monster.weapons().flat_map(weapon_effects)).chain(artefact).copied(),
    );
    effects
}

/// The defences that lessen what its hits leave behind, poison apart.
pub fn guards_of_effects(monster: &Monster) -> impl Iterator<Item = Guard> {
    lasting_effects(monster).into_iter().filter_map(|effect| match effect {
        PARALYSIS | POISON_CLOUDS => Some(Guard::Poison),
        CORROSION => Some(Guard::Corr),
        DRAINING => Some(Guard::Neg),
        _ => None,
    })
}

impl Melee<'_> {
    pub fn can_poison(&self) -> bool {
        self.effects().iter().any(|effect| [POISON, CHAOS].contains(effect))
    }

    pub(super) fn uncounted_effects(&self) -> Vec<&'static str> {
        let mut effects = self.effects();
        effects.retain(|effect| !(self.lasting.counts() && [POISON, CONSTRICTION].contains(effect)));
        effects
    }

    fn effects(&self) -> Vec<&'static str> {
        match self.swings.first().and_then(|swing| swing.ranged) {
            None => lasting_effects(self.monster),
            Some(Ranged::Launcher(launcher)) => {
                [weapon_effects(launcher), if self.monster.poisons_arrows() { &[POISON] } else { &[] }]
                    .concat()
            }
            Some(Ranged::Missile(missile)) => match missile.effect {
                Some(MissileEffect::Poison) => vec![POISON],
                Some(MissileEffect::Curare) => vec![POISON, "slowing"],
                Some(MissileEffect::Net) => vec!["being caught in a net"],
                Some(MissileEffect::Silver) => vec!["silver's greater harm to the mutated and transformed"],
                None => Vec::new(),
            },
        }
    }
}

fn weapon_effects(weapon: Weapon) -> &'static [&'static str] {
    if weapon.base.staff.is_some_and(|staff| staff.element == Some(Element::Poison)) {
        return &[POISON];
    }
    weapon.brand.map_or(&[], brand_effects)
}

fn flavour_effects(flavour: Flavour) -> &'static [&'static str] {
    use Flavour as F;
    match flavour {
        F::Poison | F::PoisonStrong | F::ReachSting => &[POISON],
        F::Alembic => &[POISON_CLOUDS],
        F::PoisonParalyse | F::Minipara => &[POISON, PARALYSIS],
        F::Crush => &[CONSTRICTION],
        F::Barbs => &["barbs"],
        F::Flood => &["flooded lungs"],
        F::Sleep => &["sleep"],
        F::Confuse => &["confusion"],
        F::Ensnare => &["webs"],
        F::Rage => &["being driven berserk"],
        F::Acid | F::ReachTongue | F::Corrode => &[CORROSION],
        F::Drain => &[DRAINING],
        F::DrainSpeed => &["slowing"],
        F::Scarab => &["slowing", HEALING],
        F::Weakness => &["weakness"],
        F::Dim => &["dimmed spells"],
        F::Vuln => &["lowered willpower"],
        F::Sear => &["stripped fire resistance"],
        F::Antimagic => &[MAGIC],
        F::Doom => &["doom"],
        F::Slimify => &["slimification"],
        F::Steal => &["theft"],
        F::Chaotic => &[CHAOS],
        F::ReachCleaveUgly => &[POISON, CORROSION, MAGIC],
        F::Trample | F::Drag | F::BlinkWith => &[MOVED],
        F::Distort | F::Rift => &[BANISHMENT, MOVED],
        F::Spider | F::Swarm | F::HellHunt | F::Bomblet => &["the monsters that it calls"],
        F::Vampiric => &[HEALING],
        F::Bloodzerk => &["its lasting rage"],
        _ => &[],
    }
}

fn brand_effects(brand: Brand) -> &'static [&'static str] {
    match brand {
        Brand::Venom => &[POISON],
        Brand::Entangling => &[CONSTRICTION],
        Brand::Draining => &[DRAINING],
        Brand::Chaos => &[CHAOS],
        Brand::Antimagic => &[MAGIC],
        Brand::Distortion => &[BANISHMENT, MOVED],
        Brand::Concussion => &[MOVED],
        Brand::Vampiric => &[HEALING],
        Brand::Spectral => &["the spectral weapon that fights beside it"],
        Brand::Valour => &["the extra damage of valour"],
        Brand::Sundering => &["the extra damage of sundering"],
        _ => &[],
    }
}
