//! One monster as it stands before the player: a kind, with its weapons, heads, colour and statuses.

use super::{MonsterStatus, Ranged, Spawn, Weapon};
use crate::{
    dcss::{
        release::{Attack, Book, BookSlot, Energy, Flag, Flavour, Kind, Release, Rules, Undeath, Variant},
        terms::{Brand, Holiness, Size},
    },
    names,
    refusal::Result,
};

/// The length of a monster's list of attacks, heads apart.
const MOST_ATTACKS: usize = 4;

#[derive(Clone)]
pub struct Monster {
    pub release: &'static Release,
    pub name: String,
    /// Absent for a custom monster.
    pub kind: Option<&'static Kind>,
    pub spawn: Spawn,
    pub hd: i32,
    /// Before weapons.
    pub to_hit: i32,
    pub speed: i32,
    pub energy: Energy,
    pub attacks: Vec<Attack>,
}

/// `mon_to_hit_base`.
pub fn base_to_hit(hd: i32, fighter: bool) -> i32 {
    18 + if fighter { 5 } else { 3 } * hd / 2
}

impl Monster {
    /// Plain attacks at normal speed.
    pub fn custom(release: &'static Release, ratings: &[i32], hd: i32, to_hit: i32) -> Self {
        Self {
            release,
            name: "custom monster".to_owned(),
            kind: None,
            spawn: Spawn::default(),
            hd,
            to_hit,
            speed: 10,
            energy: Energy::default(),
            attacks: ratings.iter().map(|&rating| Attack::hit(rating, Flavour::Plain)).collect(),
        }
    }

    pub fn spawn(release: &'static Release, kind: &'static Kind, mut spawn: Spawn) -> Result<Self> {
        spawn.check(kind)?;
        let body = spawn.base.unwrap_or(kind);
        let find = |name| {
            names::find(&format!("{} variant", body.name), name, &body.variants, |variant| &variant.name)
        };
        let variant = spawn.variant.as_deref().map(find).transpose()?;
        let body = variant.and_then(|variant| release.variant_of(body, &variant.name)).unwrap_or(body);
        let kind = if spawn.base.is_some() { kind } else { body };
        spawn.variant = variant.map(|variant| variant.name.clone());
        spawn.heads = body
            .heads
            .filter(|_| release.rules.hydra_bites_with_each_head)
            .map(|heads| spawn.heads.unwrap_or(heads.usual));
        let mut monster = Self {
            release,
            name: kind.name.clone(),
            kind: Some(kind),
            hd: body.hd,
            to_hit: base_to_hit(body.hd, kind.has(Flag::Fighter)) + if kind.has(Flag::Halo) { 5 } else { 0 },
            speed: body.speed,
            energy: body.energy,
            attacks: attacks_of(body, &spawn, variant),
            spawn,
        };
        if let Some(undeath) = &kind.undeath {
            monster.raise(body, undeath);
        }
        if let Some(weapon) = monster.spawn.weapon.filter(|_| kind.has(Flag::IsWeapon)) {
            monster.attacks[0].rating = 2 * weapon.base.damage;
            monster.speed = 30 - weapon.base.delay_auts;
        }
        Ok(monster)
    }

    /// The kind as it usually spawns; none for one that differs too much from one to the next, such as a zombie.
    pub fn typical(release: &'static Release, kind: &'static Kind) -> Option<Self> {
        Self::spawn(release, kind, Spawn::usual(release, kind)).ok().filter(|_| kind.undeath.is_none())
    }

    /// Those of its kind that may be the worst. Derived undead keep their base.
    pub fn plausible(&self) -> Vec<Self> {
        let Some(kind) = self.kind.filter(|_| self.spawn.base.is_none()) else { return vec![self.clone()] };
        let kind = self.release.monster(&kind.name).unwrap_or(kind);
        let spawns = Spawn::plausible(self.release, kind).into_iter();
        spawns.filter_map(|spawn| Self::spawn(self.release, kind, spawn).ok()).collect()
    }

    /// The same monster, but for what `spawn` changes. A custom one has nothing to change.
    pub fn respawned(&self, spawn: Spawn) -> Result<Self> {
        self.kind.map_or_else(|| Ok(self.clone()), |kind| Self::spawn(self.release, kind, spawn))
    }

    /// Turns a living monster's attacks and speed into those of its zombie, or of the zombie's kin: `_mons_attack_spec`.
    fn raise(&mut self, body: &Kind, undeath: &Undeath) {
        self.name = undeath.name.replace('*', &body.name);
        if undeath.is_armed {
            self.attacks.iter_mut().for_each(|attack| attack.wields = false);
            self.attacks.insert(0, Attack::hit(5 + 4 * self.hd / 3, Flavour::Doom));
            self.attacks.truncate(self.spawn.heads.map_or(MOST_ATTACKS, |heads| heads as usize + 1));
        }
        let kept = [Flavour::Reach, Flavour::Crush, Flavour::Trample, Flavour::Drag, Flavour::Doom];
        for attack in &mut self.attacks {
            attack.rating = (4 * attack.rating / 5).max(1);
            if !kept.contains(&attack.flavour) {
                attack.flavour = undeath.flavour;
            }
        }
        if undeath.less_speed > 0 {
            self.speed = (self.speed - undeath.less_speed).max(3);
        }
    }

    pub fn rules(&self) -> &'static Rules {
        &self.release.rules
    }

    /// The kind whose body it has: for a zombie or its kin, the base.
    pub fn body(&self) -> Option<&'static Kind> {
        self.spawn.base.or(self.kind)
    }

    /// Whether it is a hydra that these rules give a single bite.
    pub fn lacks_heads(&self) -> bool {
        self.body().is_some_and(|body| body.heads.is_some()) && self.spawn.heads.is_none()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.kind.is_some_and(|kind| kind.has(flag))
    }

    pub fn is_under(&self, status: MonsterStatus) -> bool {
        self.spawn.statuses.contains(&status)
    }

    pub fn holiness(&self) -> &'static [Holiness] {
        self.kind.map_or(&[Holiness::Natural], |kind| &kind.holiness)
    }

    pub fn is_evil(&self) -> bool {
        self.holiness().iter().any(|holiness| holiness.is_evil())
    }

    /// What it holds in melee: a launcher is put away.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        [self.spawn.weapon, self.spawn.offhand].into_iter().flatten().filter(|weapon| !weapon.base.ranged)
    }

    /// The weapon that the attack at this place in the list strikes with.
    pub fn weapon_for(&self, slot: usize) -> Option<Weapon> {
        let wields = self.attacks[slot].wields;
        let offhand = self.spawn.offhand.filter(|_| slot % 2 == 1);
        offhand.or(self.spawn.weapon).filter(|weapon| wields && !weapon.base.ranged)
    }

    /// What it shoots or throws. A launcher may stand in the place of its weapon.
    pub fn ranged(&self) -> Option<Ranged> {
        let wielded = self.spawn.weapon.filter(|weapon| weapon.base.ranged && self.has(Flag::UsesWeapons));
        self.spawn.ranged.or(wielded.map(Ranged::Launcher))
    }

    pub fn poisons_arrows(&self) -> bool {
        self.kind.and_then(|kind| kind.shoots.as_ref()).is_some_and(|shoots| shoots.venom)
    }

    /// That of its variant; failing that, the first of its kind's.
    pub fn book(&self) -> Option<&'static Book> {
        let books = self.release.books_of(&self.kind.filter(|kind| kind.has(Flag::Spells))?.name);
        books.iter().find(|book| book.variant == self.spawn.variant).or(books.first())
    }

    pub fn casts_or_shoots(&self) -> bool {
        !self.slots().is_empty() || self.ranged().is_some()
    }

    pub fn slots(&self) -> &'static [BookSlot] {
        self.book().map_or(&[], |book| &book.slots)
    }

    /// The statuses that it can give itself.
    pub fn buffs(&self) -> impl Iterator<Item = MonsterStatus> {
        self.slots().iter().filter_map(|slot| self.release.spell_in(slot).grants)
    }

    /// How far its melee reaches, in squares. It holds a launcher until the player is beside it: `monster::reach_range`.
    pub fn reach(&self) -> i32 {
        let of_attack = |attack: &Attack| match attack.flavour {
            Flavour::Rift => 3,
            flavour => 1 + i32::from(flavour.reaches()),
        };
        let holds_launcher = self.ranged().and_then(Ranged::launcher).is_some();
        let of_weapons = self.weapons().filter(|_| !holds_launcher).map(|weapon| weapon.base.reach);
        self.attacks.iter().map(of_attack).chain(of_weapons).max().unwrap_or(1)
    }

    pub fn size(&self) -> Size {
        self.body().map_or(Size::Medium, |body| body.size)
    }

    pub fn is_invisible(&self) -> bool {
        self.has(Flag::Invis) || self.is_under(MonsterStatus::Invisible)
    }

    /// What a step on dry land costs it: `monster::action_energy`.
    pub fn step_energy(&self) -> i32 {
        self.energy.step - if self.has(Flag::QuickUnseen) && self.is_invisible() { 3 } else { 0 }
    }

    /// What devious weapons add, to both accuracy and damage.
    pub fn devious_bonus(&self) -> i32 {
        6 * self.weapons().filter(|weapon| weapon.is(Brand::Devious)).count() as i32
    }
}

fn attacks_of(body: &Kind, spawn: &Spawn, variant: Option<&Variant>) -> Vec<Attack> {
    let mut attacks = if body.has(Flag::Explodes) { Vec::new() } else { body.attacks.clone() };
    if let Some(heads) = spawn.heads {
        attacks = vec![attacks[0].clone(); heads as usize];
    }
    if let Some(merged) = spawn.merged {
        attacks[0].rating *= merged;
    }
    if let Some(flavour) = variant.and_then(|variant| variant.flavour) {
        attacks[0].flavour = flavour;
    }
    attacks.extend(variant.and_then(|variant| variant.extra_attack.clone()));
    attacks
}
