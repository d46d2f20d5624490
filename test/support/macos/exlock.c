// Gives Linux's open() the flag O_EXLOCK of macOS, under LD_PRELOAD.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <sys/file.h>
#include <unistd.h>

enum { EXCLUSIVE_LOCK = 0x20 };

int open64(const char *path, int flags, ...) {
  __builtin_va_list arguments;
  __builtin_va_start(arguments, flags);
  int mode = __builtin_va_arg(arguments, int);
  __builtin_va_end(arguments);

  int (*real_open)(const char *, int, ...) = dlsym(RTLD_NEXT, "open64");
  int descriptor = real_open(path, flags & ~EXCLUSIVE_LOCK, mode);
  if (descriptor < 0 || !(flags & EXCLUSIVE_LOCK) || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  errno = EAGAIN;
  return -1;
}
