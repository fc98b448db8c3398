//! What a monster's hits leave behind.

use crate::dcss::{
    actor::Monster,
    release::{Flag, Flavour},
    terms::{Brand, Element},
};

const POISON: &str = "poison";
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
    lasting_effects(monster).into_iter().filter(|effect| [POISON, CONSTRICTION].contains(effect)).collect()
}

pub fn lasting_effects(monster: &Monster) -> Vec<&'static str> {
    let flavours = monster.attacks.iter().flat_map(|attack| flavour_effects(attack.flavour));
    let weapons = monster.weapons().flat_map(|weapon| match weapon.brand {
        _ if weapon.base.staff.is_some_and(|staff| staff.element == Some(Element::Poison)) => &[POISON],
        brand => brand.map_or(&[][..], brand_effects),
    });
    let artefact = monster.has(Flag::Artefact).then_some(&"the powers of its artefact");
    let mut effects = Vec::new();
    for &effect in flavours.chain(weapons).chain(artefact) {
        if !effects.contains(&effect) {
            effects.push(effect);
        }
    }
    effects
}

fn flavour_effects(flavour: Flavour) -> &'static [&'static str] {
    use Flavour as F;
    match flavour {
        F::Poison | F::PoisonStrong | F::ReachSting | F::Alembic => &[POISON],
        F::PoisonParalyse | F::Minipara => &[POISON, "paralysis"],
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
