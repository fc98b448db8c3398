//! One fight, and what potions would change in it.

use crate::{
    dcss::{
        action::casting::Casting,
        actor::{
            Monster, Target,
            character::{Character, Sheet},
        },
        caveat::{Caveat, extend_unique},
        effect::potion::{Draught, Potion},
        encounter::{
            group::{Fight, Foe, Player, Start},
            race::MpReserve,
        },
        release::Spell,
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

#[derive(Clone, Copy)]
pub struct Bout<'a> {
    pub character: &'a Character,
    /// Those that it knows. The fight uses the best of them, if that beats the weapon.
    pub spells: &'a [&'static Spell],
    pub kinds: &'a [(Monster, Target)],
    /// An index of the kinds for each monster.
    pub members: &'a [usize],
    pub start: Start,
    /// Before any drink.
    pub hp: i32,
}

/// What comes of a bout. Each chance counts the turns that hexes cost.
pub struct BoutOdds {
    pub win: f64,
    /// At each HP from 1 that the character may have before any drink.
    pub by_hp: Vec<f64>,
    pub spell: Option<&'static Spell>,
    /// Those that were drunk, in order.
    pub drunk: Vec<Potion>,
    pub caveats: Vec<Caveat>,
}

impl Bout<'_> {
    pub fn max_hp(&self) -> i32 {
        Sheet::of(self.character).max_hp()
    }

    /// Why this potion is no way to open the fight.
    pub fn bar_to(&self, potion: Potion) -> Option<&'static str> {
        let sheet = Sheet::of(self.character);
        let cannot_shoot =
            (potion == Potion::BerserkRage && sheet.shoots()).then_some("A berserker cannot shoot.");
        potion.bar(&sheet, self.hp < self.max_hp()).or(potion.unfit_for_a_fight()).or(cannot_shoot)
    }

    /// Lends the fight of this character, as it is, with its weapon.
    pub fn staged<T>(&self, effort: &Effort, watch: impl FnOnce(Fight, &Sheet) -> Result<T>) -> Result<T> {
        let sheet = Sheet::of(self.character);
        let player = Player::new(&sheet, 0.0)?;
        let foe = |(monster, target): &(Monster, Target)| Foe::new(&player, monster.clone(), *target, effort);
        let kinds = self.kinds.iter().map(foe).collect::<Result<Vec<_>>>()?;
        let foes: Vec<_> = self.members.iter().map(|&kind| kinds[kind].clone()).collect();
        watch(Fight::new(&player, &foes, self.start), &sheet)
    }

    /// It opens with those of the potions that have no `bar_to`.
    pub fn fought(&self, potions: &[Potion], effort: &Effort) -> Result<BoutOdds> {
        let mut drunk: Vec<Potion> = Vec::new();
        extend_unique(&mut drunk, potions.iter().copied().filter(|&potion| self.bar_to(potion).is_none()));
        drunk.order_by_key(|potion| potion.place_in_order());
        let (mut draughts, mut of_potions) = (Vec::<Draught>::new(), Vec::new());
        for potion in &drunk {
            let sheet = Sheet::of(draughts.last().map_or(self.character, |last| &last.character));
            of_potions.extend(potion.caveats(&sheet));
            draughts.push(potion.drunk_by(&sheet));
        }
        let hp_after = |hp| draughts.iter().fold(hp, |hp, draught| draught.hp_from(hp));
        let character = draughts.last().map_or(self.character, |last| &last.character);
        Bout { character, ..*self }.staged(effort, |armed, sheet| {
            let castings = Casting::counted(sheet, self.spells);
            let ways = armed.after_drinking(&draughts).promising_ways(&castings, MpReserve::full(sheet));
            let (fight, odds) = Fight::best_of(ways, hp_after(self.hp), effort)?;
            let by_hp: Vec<f64> = (1..=self.max_hp()).map(|hp| odds.hexed_win(hp_after(hp))).collect();
            let caveats = Caveat::distinct([fight.caveats(&odds), of_potions].concat());
            Ok(BoutOdds { win: by_hp[self.hp as usize - 1], by_hp, spell: fight.spell(), drunk, caveats })
        })
    }
}
