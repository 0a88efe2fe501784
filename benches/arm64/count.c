/* A QEMU plugin. Before each line that the guest prints, it prints how many instructions the main thread has run
 * since the line before. Debian ships no qemu-plugin.h, so the few calls of version 1 of that interface are
 * declared here. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef uint64_t plugin_id;
struct block;

void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id id, void (*callback)(plugin_id, struct block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *block, void (*callback)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_syscall_cb(plugin_id id, void (*callback)(plugin_id, unsigned, int64_t, uint64_t));
size_t qemu_plugin_tb_n_insns(const struct block *block);

int qemu_plugin_version = 1;

enum { MAIN_THREAD = 0, ARM64_WRITE = 64, STANDARD_OUTPUT = 1 };

static unsigned long long count;

static void on_run(unsigned thread, void *length) {
    if (thread == MAIN_THREAD) count += (uintptr_t)length;
}

static void on_translate(plugin_id id, struct block *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void on_call(plugin_id id, unsigned thread, int64_t number, uint64_t file) {
    if (thread != MAIN_THREAD || number != ARM64_WRITE || file != STANDARD_OUTPUT) return;
    dprintf(STANDARD_OUTPUT, "%llu\t", count);
    count = 0;
}

int qemu_plugin_install(plugin_id id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_vcpu_syscall_cb(id, on_call);
    return 0;
}
