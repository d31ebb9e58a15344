//! What each file under `src` names, read from its tokens. Tests and comments are left out.

use std::collections::BTreeMap;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module or an item, from the crate's root.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// Every path in it, made absolute if it begins within the crate.
    pub paths: Vec<Name>,
    /// What each `use` at its top level binds.
    imports: BTreeMap<String, Name>,
    /// Every identifier and literal.
    pub words: Vec<String>,
}

pub struct Source(pub BTreeMap<Name, Module>);

impl Source {
    pub fn of_parlour() -> Self {
        let mut files = Vec::new();
        list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
        Self::new(files.iter().map(|(name, code)| (name.as_str(), code.as_str())))
    }

    /// Takes each module's name, such as `rules/games`, and its code.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(name, code): (&str, &str)| {
            let name: Name = name.split('/').map(String::from).collect();
            let mut module = Module::default();
            module.read(code.parse().unwrap(), &name, true);
            (name, module)
        };
        Self(files.into_iter().map(read).collect())
    }

    /// Each module, with each module that defines something it names.
    pub fn uses(&self) -> impl Iterator<Item = (&Name, Name)> {
        self.0.iter().flat_map(move |(name, module)| {
            module.paths.iter().map(move |path| (name, self.home(path)))
        })
    }

    /// The module that defines an item, through any re-exports.
    fn home(&self, path: &[String]) -> Name {
        let depth =
            (1..=path.len()).take_while(|&depth| self.0.contains_key(&path[..depth])).count();
        let import = path.get(depth).and_then(|item| self.0.get(&path[..depth])?.imports.get(item));
        match import {
            Some(import) if import != path => self.home(import),
            _ => path[..depth].to_vec(),
        }
    }
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        match stem {
            "tests" | "lib" | "main" => {}
            _ if path.is_dir() => list(&path, &format!("{prefix}{stem}/"), files),
            _ => {
                let name = if stem == "mod" {
                    prefix.trim_end_matches('/').into()
                } else {
                    format!("{prefix}{stem}")
                };
                files.push((name, std::fs::read_to_string(path).unwrap()));
            }
        }
    }
}

type Tokens = std::iter::Peekable<proc_macro2::token_stream::IntoIter>;

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

impl Module {
    fn read(&mut self, code: TokenStream, own: &Name, is_top_level: bool) {
        let mut tokens = code.into_iter().peekable();
        let mut is_use = false;
        while let Some(token) = tokens.next() {
            match &token {
                _ if is_sign(&token, '#') => skip_attribute(&mut tokens),
                TokenTree::Ident(word) if word == "use" => is_use = is_top_level,
                TokenTree::Ident(word) => {
                    self.read_path(
                        vec![word.to_string()],
                        &mut tokens,
                        own,
                        std::mem::take(&mut is_use),
                    );
                }
                TokenTree::Group(group) => self.read(group.stream(), own, false),
                TokenTree::Literal(literal) => self.words.push(literal.to_string()),
                TokenTree::Punct(_) => {}
            }
        }
    }

    /// Reads on from a path's latest segment.
    fn read_path(&mut self, mut path: Name, tokens: &mut Tokens, own: &Name, is_use: bool) {
        self.words.extend(path.last().cloned());
        let is_joint = |token: &TokenTree| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ':' && punct.spacing() == proc_macro2::Spacing::Joint);
        if tokens.next_if(is_joint).is_some()
            && tokens.next_if(|token| is_sign(token, ':')).is_some()
        {
            match tokens.next() {
                Some(TokenTree::Ident(word)) => {
                    path.push(word.to_string());
                    return self.read_path(path, tokens, own, is_use);
                }
                Some(TokenTree::Group(group)) => {
                    let mut inner = group.stream().into_iter().peekable();
                    while let Some(token) = inner.next() {
                        if let TokenTree::Ident(word) = token {
                            self.read_path(
                                [&path[..], &[word.to_string()]].concat(),
                                &mut inner,
                                own,
                                is_use,
                            );
                        }
                    }
                    return;
                }
                _ => {}
            }
        }
        if path.len() > 1 {
            let alias = tokens
                .next_if(|token| is_use && token.to_string() == "as")
                .and_then(|_| tokens.next());
            let path = absolute(&path, own);
            if is_use
                && let Some(name) = alias.map(|alias| alias.to_string()).or(path.last().cloned())
            {
                self.imports.insert(name, path.clone());
            }
            self.paths.push(path);
        }
    }
}

/// Also skips the item that `#[cfg(test)]` stands on.
fn skip_attribute(tokens: &mut Tokens) {
    tokens.next_if(|token| is_sign(token, '!'));
    if tokens
        .next()
        .is_some_and(|attribute| attribute.to_string().replace(' ', "") == "[cfg(test)]")
    {
        let is_block = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        tokens.find(|token| is_block(token) || is_sign(token, ';'));
    }
}

/// A path that begins outside the crate comes out as an item of its own module.
fn absolute(path: &[String], own: &Name) -> Name {
    let mut name = own.clone();
    for segment in path {
        match segment.as_str() {
            "crate" => name.clear(),
            "super" => _ = name.pop(),
            "self" => {}
            _ => name.push(segment.clone()),
        }
    }
    name
}
