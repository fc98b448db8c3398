//! The rolls of a round, with this case's numbers, read from the functions that compute it.

use super::{Melee, Swing, evasion::shield_pierce};
use crate::{
    dcss::{
        effect::armour::{displayed_gdr, whole_ac},
        release::Flavour,
    },
    names,
    working::{Working, decimal, percent, spread},
};

impl Melee<'_> {
    /// As in "bite (poison)" or "+0 shortbow".
    pub(super) fn name_of(&self, swing: &Swing) -> String {
        let item =
            swing.ranged.map(|ranged| ranged.to_string()).or(swing.weapon.map(|weapon| weapon.to_string()));
        let name = item.unwrap_or_else(|| self.monster.attacks[swing.slot].verb.clone());
        if swing.flavour == Flavour::Plain {
            name
        } else {
            format!("{name} ({})", names::label(&swing.flavour))
        }
    }

    pub(super) fn explain_swing(&self, swing: &Swing) -> Working {
        let count = self.swings.iter().filter(|other| other.kind == swing.kind).count();
        let mut working = Working::new(format!(
            "{} for {}{}{}",
            if swing.ranged.is_some() { "Shot" } else { "Attack" },
            swing.rating,
            swing
                .ranged
                .map(|ranged| format!(" with a {ranged}"))
                .or(swing.weapon.map(|weapon| format!(" with a {weapon}")))
                .unwrap_or_default(),
            if count > 1 { format!(", made {count} times") } else { String::new() },
        ));
        let fresh = self.fresh();
        let fates = self.fates(swing, self.defence.ev_hundredths, fresh);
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
        let changes = [
            (self.is_unseen(fresh), ", less 10 as you cannot see it"),
            (self.defence.held, ", less 10 as you are held"),
            (swing.ranged.is_some() && self.defence.repel_missiles, ", and 15 more for repulsion"),
        ];
        let changes: String =
            changes.into_iter().filter_map(|(applies, change)| applies.then_some(change)).collect();
        let (most, ev) = ((swing.to_hit - 2 * self.defence.translucency).max(0), decimal(ev));
        let how = format!(
            "its roll of 0 to {most} must reach the average of two rolls of up to twice your EV ({ev}{changes}); \
             1 in 40 hits and 1 in 40 misses regardless"
        );
        working.add(
            if sh > 0.0 { "Hits, if not blocked" } else { "Hits" },
            how,
            percent(fates.landed / (1.0 - fates.blocked)),
        );

        let ac = whole_ac(self.defence.ac_hundredths);
        let past_ac = self.past_ac(swing, fresh, &ac);
        if let Some(roll) = self.rolls(swing, fresh).last().filter(|_| swing.wounds()) {
            let how = if swing.weapon.is_some() || swing.ranged.is_some() {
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
            working.add("AC saves", how, spread(&self.saved(&ac, nominal)));
        }
        working.add("Gets through", "the damage less what AC saves, and never below 0", spread(&past_ac));
        let wound = self.wound(swing, self.defence.ac_hundredths, fresh);
        if wound.mean > past_ac.mean() + 1e-9 {
            let flavour = (swing.flavour != Flavour::Plain).then(|| names::label(&swing.flavour));
            let weapon = swing.weapon.filter(|weapon| weapon.brand.is_some() || weapon.base.staff.is_some());
            let others = [
                (weapon.is_some(), "the weapon's magic"),
                (swing.missile_effect().is_some(), "the missile's own effect"),
                (swing.ranged.is_some() && self.monster.poisons_arrows(), "its own poison"),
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
}
