//! Hub's syntax: `command name=value name="a value" flag`.

use std::str::FromStr;

use anyhow::{Context, Result};

use crate::protocol::lines::first_word;

/// What follows a command. A flag has the empty value.
pub struct Arguments<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Arguments<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut rest = text.trim_start();
        let mut pairs = Vec::new();
        while !rest.is_empty() {
            let end = rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len());
            let (name, after) = rest.split_at(end);
            let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').context("a quote is not closed")?,
                    None => first_word(value),
                },
            };
            pairs.push((name, value));
            rest = after.trim_start();
        }
        Ok(Self(pairs))
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().rev().find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn required(&self, name: &str) -> Result<&'a str> {
        self.get(name).with_context(|| format!("the argument {name} is missing"))
    }

    pub fn count<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.read(name, "a whole number", |text| text.parse().ok())
    }

    pub fn seconds(&self, name: &str) -> Result<Option<f64>> {
        self.read(name, "seconds", |text| text.parse().ok().filter(|n: &f64| n.is_finite()))
    }

    fn read<T>(&self, name: &str, what: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let read = |text| read(text).with_context(|| format!("{name} needs {what}, not '{text}'"));
        self.get(name).map(read).transpose()
    }
}
