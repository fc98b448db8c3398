//! What the numbers of the player's cast leave out, and what would stop it.

use super::Casting;
use crate::dcss::{
    actor::{Monster, SpellTarget, character::Sheet},
    caveat::{Caveat, Leaning},
    release::{SideEffect, SpellKind, SpellRule, SpellTrait},
};

impl Casting {
    /// Why it cannot be cast at this monster, with so many MP left.
    pub fn bar(&self, sheet: &Sheet, target: &SpellTarget, mp: i32) -> Option<Caveat> {
        let why = match () {
            () if target.is(SpellTrait::Silences) => Some("the monster silences all in sight".to_owned()),
            () if self.cost > mp && !sheet.casts_with_hp() => {
                Some(format!("it costs {} MP, and you have {mp}", self.cost))
            }
            () => (self.miscast >= 1.0).then(|| "it would always fail".to_owned()),
        };
        sheet.bar_to_casting(self.spell).or(why.map(Caveat::CannotCast))
    }

    /// Why it has no figures for a kill, whatever the monster. A hex has none, and needs none.
    pub fn why_uncounted(&self) -> Option<Caveat> {
        Some(Caveat::NoSpellFigures(match self.spell.kind {
            SpellKind::Damage if !self.is_counted() => "its first hit is the least of what it does",
            SpellKind::Damage | SpellKind::Hex => return None,
            SpellKind::Lasting => "it does its damage over several turns",
            SpellKind::Delayed => "it strikes later, wherever the monster then is",
            SpellKind::Setting => "it depends on walls, allies or the monster's condition",
            SpellKind::Weapon => "it works through your own attacks",
            SpellKind::Control => "it hinders or moves monsters, but not by one test of willpower",
            SpellKind::Ally => "it makes an ally",
            SpellKind::OnCaster => "it acts on you",
            SpellKind::Movement => "it moves you or an item",
        }))
    }

    /// For a cast at a monster that stands so far away.
    pub fn caveats(
        &self,
        sheet: &Sheet,
        monster: &Monster,
        target: &SpellTarget,
        distance: i32,
    ) -> Vec<Caveat> {
        let (spell, cast_at) = (self.spell, self.cast_at(target, distance));
        if spell.range.is_none() {
            return Vec::from_iter(self.why_uncounted());
        }
        let is_useless = self.hex_chance(target).unwrap_or_else(|| self.mean(target, cast_at)) == 0.0;
        if is_useless {
            // A wall can be shattered beside anything.
            let walls = spell.uncounted.iter().filter(|effect| matches!(effect, SideEffect::Walls));
            return [Caveat::Unaffected].into_iter().chain(walls.map(|&effect| left_out(effect))).collect();
        }
        let shards = spell.follows(SpellRule::Fragment) && target.is(SpellTrait::Crystal);
        let blast = spell.blast.map_or(0, |radius| radius + i32::from(shards));
        let can_miss = spell.parts.iter().any(|part| part.hit.is_some());
        let others = Caveat::those([
            (cast_at != distance, Caveat::CastFrom(cast_at)),
            (cast_at <= blast, Caveat::InOwnBlast),
            (can_miss && monster.is_invisible() && !sheet.sees_invisible(), Caveat::Unseen),
        ]);
        let effects = spell.uncounted.iter().map(|&effect| left_out(effect));
        self.why_uncounted().into_iter().chain(others).chain(effects).collect()
    }
}

fn left_out(effect: SideEffect) -> Caveat {
    use Leaning::{Better, Neither, Worse};
    let (leaning, what) = match effect {
        SideEffect::AidsMelee => (Better, "your surer melee afterwards"),
        SideEffect::Bounces => (Better, "a second hit off a wall"),
        SideEffect::Burns => (Better, "the burning, 2d7 fire a turn for several turns"),
        SideEffect::Charges => (Worse, "that it has three uses, which kills bring back"),
        SideEffect::Clouds => (Better, "the flames and vortices that it leaves"),
        SideEffect::ContaminatesYou => (Worse, "that it contaminates you"),
        SideEffect::DrainsYou => (Worse, "that it drains you"),
        SideEffect::HealsYou => (Better, "that it heals you"),
        SideEffect::HurtsYou => (Worse, "that it can hurt you"),
        SideEffect::KnocksBack => (Neither, "that it knocks the monster back"),
        SideEffect::Malmutates => (Better, "that it malmutates the monster, which lowers its AC"),
        SideEffect::NeedsLine => (Worse, "that it hits only along the eight lines of the compass"),
        SideEffect::Pins => (Better, "that it pins the monster in place"),
        SideEffect::Poison => (Better, "the poison"),
        SideEffect::RootsYou => (Worse, "that you cannot move for some turns"),
        SideEffect::SlowsColdBlooded => (Better, "that it slows the cold-blooded"),
        SideEffect::Walls => {
            (Better, "casting it at a wall beside the monster, which works on anything but meets triple AC")
        }
        SideEffect::Weakens => (Better, "that it weakens the monster"),
    };
    Caveat::NotCounted(leaning, what)
}
