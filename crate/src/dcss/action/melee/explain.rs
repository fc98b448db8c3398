//! The rolls of a round, with this case's numbers, read from the functions that compute it.

use super::{
    Melee, Swing,
    armour::Armour,
    evasion::{Evasion, shield_pierce},
    footing::Footing,
};
use crate::{
    dcss::{
        effect::armour::{displayed_gdr, whole_ac},
        encounter::clock::Clock,
        release::Flavour,
    },
    dice::Dist,
    names,
    working::{Working, decimal, percent},
};

/// "1 to 30, 15.5 on average".
pub fn spread(dist: &Dist) -> String {
    if dist.min() == dist.max() {
        return dist.min().to_string();
    }
    format!("{} to {}, {} on average", dist.min(), dist.max(), decimal(dist.mean()))
}

impl Melee<'_> {
    pub fn explain(&self) -> Vec<Working> {
        self.kinds().map(|swing| self.explain_swing(swing)).chain([self.explain_turn()]).collect()
    }

    fn explain_swing(&self, swing: &Swing) -> Working {
        let count = self.swings.iter().filter(|other| other.kind == swing.kind).count();
        let mut working = Working::new(format!(
            "Attack for {}{}{}",
            swing.rating,
            swing.weapon.map(|weapon| format!(" with a {weapon}")).unwrap_or_default(),
            if count > 1 { format!(", made {count} times") } else { String::new() },
        ));
        let fresh = Footing::default();
        let fates = Evasion::new(self, self.defence.ev_hundredths).fates(swing, fresh);
        let (ev, sh) = (
            f64::from(self.defence.ev_hundredths) / 100.0,
            f64::from(self.defence.sh_two_hundredths) / 200.0,
        );
        if sh > 0.0 {
            let (sh, most, blocks) = (decimal(sh), shield_pierce(self.monster.hd) - 1, self.defence.blocks);
            let how =
                format!("SH {sh} against a roll of 0 to {most}, until you have blocked {blocks} this turn");
            working.add("Blocked", how, percent(fates.blocked));
        }
        let unseen = if self.is_unseen(fresh) { ", less 10 as you cannot see it" } else { "" };
        let (most, ev) = (swing.to_hit.max(0), decimal(ev));
        let how = format!(
            "its roll of 0 to {most} must reach the average of two rolls of up to twice your EV ({ev}{unseen}); \
             1 in 40 hits and 1 in 40 misses regardless"
        );
        working.add(
            if sh > 0.0 { "Hits, if not blocked" } else { "Hits" },
            how,
            percent(fates.landed / (1.0 - fates.blocked)),
        );

        let armour = Armour::new(self, self.defence.ac_hundredths);
        let ac = whole_ac(self.defence.ac_hundredths);
        let past_ac = armour.past_ac(swing, fresh, &ac);
        if let Some(roll) = self.rolls(swing, fresh).last().filter(|_| swing.flavour != Flavour::Crush) {
            let how = if swing.weapon.is_some() {
                "a roll for the attack, one for the weapon and one for its plus"
            } else {
                "an even roll"
            };
            working.add("Damage", how, spread(&roll.damage));
            let (most, gdr, nominal) =
                (ac.max(), percent(displayed_gdr(self.monster.rules(), &self.defence)), roll.nominal);
            let how = format!(
                "a roll of 0 to {most}, but at least GDR ({gdr} of {nominal}, capped at half your AC)"
            );
            working.add("AC saves", how, spread(&armour.saved(&ac, nominal)));
        }
        working.add("Gets through", "the damage less what AC saves, and never below 0", spread(&past_ac));
        let wound = armour.wound(swing, fresh);
        if wound.mean > past_ac.mean() + 1e-9 {
            let flavour = (swing.flavour != Flavour::Plain).then(|| names::label(&swing.flavour));
            let weapon = swing.weapon.filter(|weapon| weapon.brand.is_some() || weapon.base.staff.is_some());
            let others = [
                (weapon.is_some(), "the weapon's magic"),
                (self.defence.harm > 0, "your harm"),
                (self.defence.fragile, "being fragile"),
            ];
            let others =
                others.into_iter().filter(|(applies, _)| *applies).map(|(_, source)| source.to_owned());
            let sources: Vec<String> = flavour.into_iter().chain(others).collect();
            working.add(
                "With extras",
                format!("{}, after your resistances", names::list(&sources)),
                spread(&wound.damage()),
            );
        }
        let how = format!("lands {} of the time × {}", percent(fates.landed), decimal(wound.mean));
        working.add("Average", how, decimal(fates.landed * wound.mean));
        working
    }

    fn explain_turn(&self) -> Working {
        let mut working = Working::new("A turn");
        let (mean, clock) = (self.mean(), Clock::of(self.monster));
        working.add(
            "One round",
            "all its attacks, with any blocks spent and effects caused on the way",
            decimal(mean),
        );
        let pauses =
            if Clock::rate_of(self.monster) < clock.rounds_per_turn() { ", less its pauses" } else { "" };
        let how = format!(
            "speed {} ÷ {} energy a round{pauses}",
            decimal(clock.speed.mean()),
            decimal(clock.cost.mean())
        );
        working.add("Rounds a turn", how, decimal(Clock::rate_of(self.monster)));
        if self.distraction > 0.0 {
            let how = format!(
                "the aura distracts it {} of the time, until you next attack",
                percent(self.distraction)
            );
            working.add("Rounds lost", how, percent(self.share_lost()));
        }
        let how = format!("{} a round × {} a turn", decimal(mean), decimal(self.rounds_per_turn()));
        working.add("Damage per turn", how, decimal(self.per_turn()));
        working
    }
}
