//! Stands in for the crate `libudev-sys`, whose build script insists on `libudev-dev`.
//!
//! It only declares what gilrs calls, with the types of `libudev.h`.

#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_int};

#[repr(C)]
pub struct udev([u8; 0]);
#[repr(C)]
pub struct udev_device([u8; 0]);
#[repr(C)]
pub struct udev_enumerate([u8; 0]);
#[repr(C)]
pub struct udev_list_entry([u8; 0]);
#[repr(C)]
pub struct udev_monitor([u8; 0]);

type Text = *const c_char;

// SAFETY: these are the signatures of libudev.so.1, which systemd keeps stable.
unsafe extern "C" {
    pub fn udev_new() -> *mut udev;
    pub fn udev_ref(context: *mut udev) -> *mut udev;
    pub fn udev_unref(context: *mut udev) -> *mut udev;

    pub fn udev_device_new_from_syspath(context: *mut udev, path: Text) -> *mut udev_device;
    pub fn udev_device_ref(device: *mut udev_device) -> *mut udev_device;
    pub fn udev_device_unref(device: *mut udev_device) -> *mut udev_device;
    pub fn udev_device_get_action(device: *mut udev_device) -> Text;
    pub fn udev_device_get_devnode(device: *mut udev_device) -> Text;
    pub fn udev_device_get_syspath(device: *mut udev_device) -> Text;
    pub fn udev_device_get_properties_list_entry(device: *mut udev_device) -> *mut udev_list_entry;
    pub fn udev_device_get_property_value(device: *mut udev_device, key: Text) -> Text;

    pub fn udev_enumerate_new(context: *mut udev) -> *mut udev_enumerate;
    pub fn udev_enumerate_unref(search: *mut udev_enumerate) -> *mut udev_enumerate;
    pub fn udev_enumerate_add_match_property(search: *mut udev_enumerate, key: Text, value: Text) -> c_int;
    pub fn udev_enumerate_add_match_subsystem(search: *mut udev_enumerate, subsystem: Text) -> c_int;
    pub fn udev_enumerate_scan_devices(search: *mut udev_enumerate) -> c_int;
    pub fn udev_enumerate_get_list_entry(search: *mut udev_enumerate) -> *mut udev_list_entry;

    pub fn udev_list_entry_get_name(entry: *mut udev_list_entry) -> Text;
    pub fn udev_list_entry_get_value(entry: *mut udev_list_entry) -> Text;
    pub fn udev_list_entry_get_next(entry: *mut udev_list_entry) -> *mut udev_list_entry;

    pub fn udev_monitor_new_from_netlink(context: *mut udev, name: Text) -> *mut udev_monitor;
    pub fn udev_monitor_unref(monitor: *mut udev_monitor) -> *mut udev_monitor;
    pub fn udev_monitor_filter_add_match_subsystem_devtype(
        monitor: *mut udev_monitor,
        subsystem: Text,
        device_type: Text,
    ) -> c_int;
    pub fn udev_monitor_enable_receiving(monitor: *mut udev_monitor) -> c_int;
    pub fn udev_monitor_get_fd(monitor: *mut udev_monitor) -> c_int;
    pub fn udev_monitor_receive_device(monitor: *mut udev_monitor) -> *mut udev_device;
}
