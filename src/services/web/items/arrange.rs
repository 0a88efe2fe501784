//! Giving rows items of their own, and moving them. The list gains no more items than a change needs.

use super::Items;
use super::rows::{PageRow, lies_in};
use crate::services::web::list_file::item_with;
use crate::services::web::response::{HttpResult, conflict};
use crate::services::web::toml_text::{is_on, values_of, with_value};

impl Items {
    /// A list with no items plays its whole folder, which it must say before it can have any.
    pub(super) fn prepare_for_items(&mut self) {
        if !self.list.names_items {
            self.folder_item = Some(self.list.push(with_value(&item_with("path", "."), "others", Some(true.into()))));
        }
    }

    /// Whether a file would play without an item of its own.
    pub(super) fn covers(&self, name: &str) -> bool {
        let is_planned = |row: &PageRow| row.parts.iter().any(|part| part.file.as_deref() == Some(name));
        // A path that is missing is also tried in another letter case.
        let leads_to_it = |target: &String| lies_in(name, target) || target.to_lowercase() == name.to_lowercase();
        !self.list.names_items || self.targets.iter().flatten().any(leads_to_it) || self.rows.iter().any(is_planned)
    }

    /// An item that plays a file of the folder just as the folder's own item does, and at the same place.
    pub(super) fn item_in_place(&self, name: &str) -> String {
        let Some(index) = self.folder_item else { return item_with("path", name) };
        let inherited = values_of(&self.list.items[index]).into_iter();
        let inherited = inherited.filter(|(key, _)| !["path", "others", "keep_place"].contains(&key.as_str()));
        let item = with_value(&item_with("path", name), "keep_place", Some(true.into()));
        inherited.fold(item, |item, (key, value)| with_value(&item, &key, Some(value)))
    }

    /// Makes the folder's item leave out what other items name. A file that played both ways goes on doing so.
    pub(super) fn let_items_claim_files(&mut self) {
        self.prepare_for_items();
        let Some(index) = self.folder_item else { return };
        if is_on(&self.list.items[index], "others") {
            return;
        }
        let is_named = |name: &str| self.rows.iter().any(|other| other.item.is_some() && other.leads_into(name));
        let plays_twice = |&row: &usize| self.rows[row].item.is_none() && self.rows[row].files().any(is_named);
        for row in (0..self.rows.len()).filter(plays_twice).collect::<Vec<_>>() {
            self.add_item_for(row);
        }
        self.list.items[index] = with_value(&self.list.items[index], "others", Some(true.into()));
    }

    fn add_item_for(&mut self, row: usize) -> usize {
        let index = self.list.push(self.item_in_place(self.rows[row].file.as_deref().unwrap_or_default()));
        self.rows[row].item = Some(index);
        index
    }

    /// Returns the row's item, which it is given if it has none.
    pub(super) fn own_item(&mut self, row: usize) -> HttpResult<usize> {
        if !self.rows[row].can_arrange {
            return Err(conflict(&self.rows[row].status.reason));
        }
        if self.rows[row].item.is_none() {
            self.let_items_claim_files();
        }
        Ok(self.rows[row].item.unwrap_or_else(|| self.add_item_for(row)))
    }

    /// From then on the row plays where its item stands.
    fn take_out_of_folder(&mut self, row: usize) -> HttpResult<()> {
        let index = self.own_item(row)?;
        self.list.items[index] = with_value(&self.list.items[index], "keep_place", None);
        self.rows[row].is_in_folder = false;
        Ok(())
    }

    /// With no row to come before, it goes to the end.
    pub(super) fn move_row(&mut self, moved: usize, before: Option<usize>) -> HttpResult<()> {
        if before == Some(moved) || before.unwrap_or(self.rows.len()) == moved + 1 {
            return Ok(());
        }
        self.take_out_of_folder(moved)?;
        let mut order: Vec<usize> = (0..self.rows.len()).filter(|&row| row != moved).collect();
        let place = order.iter().position(|&row| Some(row) == before).unwrap_or(order.len());
        // Only an item can stand between two files of the folder, so those on the shorter side get items too.
        let in_folder = |rows: &[usize]| rows.iter().copied().filter(|&row| self.rows[row].is_in_folder).collect();
        let (earlier, later): (Vec<usize>, Vec<usize>) = (in_folder(&order[..place]), in_folder(&order[place..]));
        let (leaving, staying) = if earlier.len() <= later.len() { (earlier, later) } else { (later, earlier) };
        for row in leaving {
            if self.rows[row].can_arrange {
                self.take_out_of_folder(row)?;
            }
        }
        order.insert(place, moved);

        let mut items = Vec::new();
        for row in order {
            items.extend(self.folder_item.filter(|_| staying.first() == Some(&row)));
            items.extend(self.rows[row].item);
        }
        if let Some(index) = self.folder_item.filter(|_| staying.is_empty()) {
            items.insert(index.min(items.len()), index);
        }
        self.list.reorder(&items);
        Ok(())
    }
}
