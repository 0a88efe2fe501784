// Usage: fake-device NAME VENDOR:PRODUCT:VERSION CAPABILITY...
//
// A USB input device that exists until it is killed. A capability is kCODE for a key, rCODE for a
// relative axis, or aCODE:MIN:MAX for an absolute one. Each line of standard input is a run of
// TYPE CODE VALUE, sent in one write so that a slow machine cannot stretch a tap into a hold.

#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <unistd.h>

static void declare(int device, const char *capability) {
    int code, min, max, failed;
    if (sscanf(capability, "k%d", &code) == 1) {
        failed = ioctl(device, UI_SET_EVBIT, EV_KEY) || ioctl(device, UI_SET_KEYBIT, code);
    } else if (sscanf(capability, "r%d", &code) == 1) {
        failed = ioctl(device, UI_SET_EVBIT, EV_REL) || ioctl(device, UI_SET_RELBIT, code);
    } else if (sscanf(capability, "a%d:%d:%d", &code, &min, &max) == 3) {
        struct uinput_abs_setup axis = {code, {.value = (min + max) / 2, .minimum = min, .maximum = max}};
        failed = ioctl(device, UI_SET_EVBIT, EV_ABS) || ioctl(device, UI_ABS_SETUP, &axis);
    } else {
        errx(2, "%s is no capability", capability);
    }
    if (failed) err(1, "%s", capability);
}

int main(int count, char **arguments) {
    struct uinput_setup setup = {.id.bustype = BUS_USB};
    if (count < 3 || sscanf(arguments[2], "%hx:%hx:%hx", &setup.id.vendor, &setup.id.product, &setup.id.version) != 3)
        errx(2, "expected NAME VENDOR:PRODUCT:VERSION CAPABILITY...");
    snprintf(setup.name, sizeof setup.name, "%s", arguments[1]);

    int device = open("/dev/uinput", O_WRONLY);
    if (device < 0) err(1, "/dev/uinput");
    for (int i = 3; i < count; i++) declare(device, arguments[i]);
    if (ioctl(device, UI_DEV_SETUP, &setup) || ioctl(device, UI_DEV_CREATE)) err(1, "creating the device");

    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        struct input_event events[128] = {0}, *next = events;
        int used;
        // Every other event stays zero, which is the end of a report.
        for (char *rest = line; next < events + 128; rest += used, next += 2)
            if (sscanf(rest, "%hu %hu %d%n", &next->type, &next->code, &next->value, &used) != 3) break;
        if (write(device, events, (next - events) * sizeof *next) < 0) err(1, "sending events");
    }
}
