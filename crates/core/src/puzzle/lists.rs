//! Presses that are given one by one, in place of a shape's own rule.

use super::sizes::number;
use crate::error::{excerpt, refuse};
use crate::sorting::sorted;
use crate::{Result, limits};

/// What there is to press.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "lowercase"))]
pub enum Controls {
    /// Each light is a button.
    Buttons,
    /// The buttons stand apart, and the lights cannot be pressed.
    Switches,
}

#[derive(Debug, Clone)]
pub struct Lists {
    pub controls: Controls,
    /// For each button, in order, a light for each step that it advances it.
    pub reach: Vec<Vec<usize>>,
    /// The buttons whose lists are not empty.
    pub pressable: Vec<usize>,
}

impl Controls {
    fn word(self) -> &'static str {
        ["buttons", "switches"][self as usize]
    }
}

impl Lists {
    pub fn new(controls: Controls, reach: Vec<Vec<usize>>) -> Self {
        let reach: Vec<_> = reach.into_iter().map(sorted).collect();
        let pressable = (0..reach.len()).filter(|&button| !reach[button].is_empty()).collect();
        Self { controls, reach, pressable }
    }

    /// `None` unless the option is like `buttons:0.1,,1.2.2` or `switches:0,0.1`.
    pub fn from_option(option: &str) -> Option<Result<Self>> {
        let (word, lists) = option.split_once(':')?;
        let controls =
            [Controls::Buttons, Controls::Switches].into_iter().find(|c| c.word() == word)?;
        let list = |list: &str| -> Result<Vec<usize>> {
            let lights = list.split('.').filter(|_| !list.is_empty());
            match lights.map(number).collect() {
                Some(lights) => Ok(lights),
                None => refuse!(BadLightList, list = excerpt(list)),
            }
        };
        Some(lists.split(',').map(list).collect::<Result<_>>().map(|all| Self::new(controls, all)))
    }

    pub fn option(&self) -> String {
        let list =
            |lights: &Vec<usize>| lights.iter().map(usize::to_string).collect::<Vec<_>>().join(".");
        format!(
            "{}:{}",
            self.controls.word(),
            self.reach.iter().map(list).collect::<Vec<_>>().join(",")
        )
    }

    pub fn check(&self, lights: usize) -> Result<()> {
        let (count, most) = (self.reach.len(), limits::CUSTOM_LIGHTS);
        if lights.max(count) > most {
            refuse!(OwnPressesSize, most);
        }
        if self.reach.iter().map(Vec::len).sum::<usize>() > limits::LISTED_LIGHTS {
            refuse!(OwnPressesEntries, most = limits::LISTED_LIGHTS);
        }
        if self.controls == Controls::Buttons && count != lights {
            refuse!(ButtonListCount, lights, count);
        }
        if count == 0 {
            refuse!(NoSwitches);
        }
        if let Some(light) = self.reach.iter().flatten().find(|&&light| light >= lights) {
            refuse!(NoSuchLight, light, last = lights - 1);
        }
        Ok(())
    }
}
