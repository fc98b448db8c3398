//! What a monster does that the melee numbers leave out.

use crate::{
    dcss::{
        actor::Monster,
        release::{Flag, Flavour},
        terms::{Brand, Element},
    },
    names,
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

/// Ways to hurt the player other than melee. Where there is one, melee may be the smaller danger.
pub fn other_weapons(monster: &Monster) -> Vec<&'static str> {
    let shoots = monster.has(Flag::Missiles) || monster.spawn.weapon.is_some_and(|weapon| weapon.base.ranged);
    let all = [
        (monster.has(Flag::Spells), "spells or abilities"),
        (shoots, "missiles"),
        (monster.has(Flag::Explodes), "explosion"),
        (monster.has(Flag::Aura), "aura"),
    ];
    all.into_iter().filter_map(|(applies, weapon)| applies.then_some(weapon)).collect()
}

/// All its ways to take HP that melee does not count.
pub fn uncounted_damage(monster: &Monster) -> Vec<&'static str> {
    let lasting =
        lasting_effects(monster).into_iter().filter(|effect| [POISON, CONSTRICTION].contains(effect));
    other_weapons(monster).into_iter().chain(lasting).collect()
}

pub const ONE_HEAD: &str = "The 2015 post counts one head; a real hydra bites with each of 4 to 8.";

/// What its hits leave behind.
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

/// What makes the real monster worse than its numbers.
pub fn dangers(monster: &Monster) -> Vec<String> {
    let mut notes = Vec::new();
    let weapons = names::list(&other_weapons(monster));
    match (monster.attacks.is_empty(), weapons.is_empty()) {
        (true, false) => notes.push(format!(
            "It has no melee attack. All its danger is in its {weapons}, which Hitdice does not count."
        )),
        (true, true) => {
            notes.push("It has no melee attack, and nothing else that it may do is counted.".to_owned());
        }
        (false, false) => {
            notes.push(format!("Melee only, so the real danger is greater. Not counted: its {weapons}."));
        }
        (false, true) => (),
    }
    let effects = lasting_effects(monster);
    if !effects.is_empty() {
        notes.push(format!(
            "Its hits can do worse than these numbers. Not counted: {}.",
            names::list(&effects)
        ));
    }
    notes
}

/// The dangers, and then what makes the monster attack less often than its numbers say.
pub fn of_monster(monster: &Monster) -> Vec<String> {
    [dangers(monster), habits(monster)].concat()
}

pub fn habits(monster: &Monster) -> Vec<String> {
    let habits = [
        (monster.has(Flag::Batty), "It wanders off after each blow, so it really deals much less per turn."),
        (monster.has(Flag::Confused), "It wanders at random, so it really deals less per turn."),
        (monster.has(Flag::DiesOnHit), "It dies of its first hit."),
        (
            monster.spawn.base.is_some_and(|base| !base.can_be_raised()),
            "The game seldom or never raises this base, so these figures are only what its rule for the undead would give.",
        ),
        (
            monster.kind.is_some_and(|kind| kind.awake.is_some()),
            "It acts in bursts. Damage per turn counts its pauses; the chances to die and to win suppose that it never pauses.",
        ),
    ];
    habits.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()).collect()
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
