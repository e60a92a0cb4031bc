//! The parts of a page, which a screen colours and wraps and a file or `--plain` prints.

use crate::engine::world::Tone;

#[derive(Clone)]
pub struct Section {
    pub heading: String,
    pub items: Vec<Item>,
}

/// One paragraph.
#[derive(Clone)]
pub struct Item {
    /// Stands to the left of the text, with its own spacing. It may be empty.
    pub lead: String,
    pub text: String,
    pub tone: Tone,
}

impl Section {
    pub fn new(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), items: Vec::new() }
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.list("", tone, text);
    }

    /// Empty text is left out.
    pub fn list(&mut self, lead: impl Into<String>, tone: Tone, text: impl Into<String>) {
        let item = Item { lead: lead.into(), text: text.into(), tone };
        if !item.text.is_empty() {
            self.items.push(item);
        }
    }

    /// Nothing, if it has no items.
    pub fn lines(&self) -> Vec<String> {
        let heading = (!self.items.is_empty()).then(|| self.heading.clone());
        let items = self.items.iter().map(|item| format!("{}{}", item.lead, item.text));
        heading.into_iter().chain(items).collect()
    }
}

pub fn lines(sections: &[Section]) -> Vec<String> {
    sections.iter().flat_map(Section::lines).collect()
}
