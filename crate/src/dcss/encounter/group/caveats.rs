//! What the figures of a fight against a group leave out.

use super::{Fight, Formation, Odds};
use crate::dcss::{
    action::attack,
    caveat::Caveat,
    encounter::fighter::caveats_of_aids,
    release::{Flag, Flavour},
};

impl Fight<'_> {
    /// What the monsters can do that is not counted, and can double the damage.
    pub fn dangers(&self) -> Vec<Caveat> {
        let mut dangers = Caveat::those([(self.forces_merging(), Caveat::MergesInFile)]);
        for foe in self.distinct_foes() {
            let grave = foe.caveats().into_iter().filter(Caveat::is_grave);
            dangers.extend(grave.map(|caveat| caveat.of(&foe.monster.name, self.foes.len() > 1)));
        }
        dangers
    }

    /// One merges with the next when that brings it nearer to the player.
    fn forces_merging(&self) -> bool {
        self.formation == Formation::File
            && self.foes.iter().filter(|foe| foe.monster.has(Flag::Merges)).count() > 1
    }

    /// Those of the method, then of each monster, then of the player's attack.
    pub fn caveats(&self, odds: &Odds) -> Vec<Caveat> {
        let (sheet, is_group) = (self.player.sheet, self.foes.len() > 1);
        let mut caveats = Caveat::those([
            (!odds.ends(), Caveat::GroupNeverEnds),
            (self.forces_merging(), Caveat::MergesInFile),
            (!odds.is_exact, Caveat::GroupEstimate),
            (odds.can_be_disabled(), Caveat::HexesRough),
            (is_group, Caveat::AlliesHelp),
            (is_group && self.formation == Formation::File, Caveat::KeepsFile),
        ]);
        for foe in self.distinct_foes() {
            let monster = &foe.monster;
            let moves_oddly = monster.has(Flag::Stationary)
                || monster.has(Flag::MaintainRange)
                || monster
                    .attacks
                    .iter()
                    .any(|attack| matches!(attack.flavour, Flavour::Swoop | Flavour::Flank));
            let of_fight = Caveat::those([
                (self.cuts_heads_of(foe) && !odds.is_exact, Caveat::HeadsBound),
                (moves_oddly && !odds.is_exact, Caveat::MovesOddly),
                (monster.has(Flag::Merges) && !self.forces_merging(), Caveat::Merges),
                (foe.target.shield.is_some(), Caveat::FreshShield),
            ]);
            caveats.extend(
                foe.caveats().into_iter().chain(of_fight).map(|caveat| caveat.of(&monster.name, is_group)),
            );
        }
        let of_attack = self.distinct_foes().flat_map(|foe| attack::caveats(sheet, &foe.monster));
        caveats.extend(of_attack.filter(|caveat| *caveat != Caveat::ShootsAdjacent || odds.is_exact));
        caveats.extend(caveats_of_aids(sheet, self.player.setting, self.turns_to_kill()));
        if let Some(spellwork) = &self.spellwork {
            let (casting, first) = (spellwork.casting, &self.foes[0]);
            caveats.extend(spellwork.bar.clone());
            caveats.extend(casting.caveats(sheet, &first.monster, &first.spell_target, self.distance));
            caveats.push(Caveat::OneSpellOneFoe);
            let has_heads = self.distinct_foes().any(|foe| foe.monster.spawn.heads.is_some());
            caveats.extend(
                (has_heads && self.player.arsenal.main_swing().edged).then_some(Caveat::HeadsAfterSpells),
            );
        }
        Caveat::distinct(caveats)
    }
}
