#include "project/durability/failing_disk.h"

#include <QtGlobal>

#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <stdexcept>

namespace tl::testing {

namespace {

using WriteCall = ssize_t (*)(int, const void*, size_t, off_t);

int writesLeft = 0;

/// Null brings back the real call.
void replaceWriteCall(WriteCall call)
{
    sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
    if (files->xSetSystemCall(files, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(call)) != SQLITE_OK)
        qFatal("This SQLite does not write with pwrite64.");
}

ssize_t writeOrDie(int file, const void* bytes, size_t count, off_t offset)
{
    if (writesLeft-- == 0)
        std::raise(SIGKILL);
    return pwrite(file, bytes, count, offset);
}

ssize_t writeIfRoom(int file, const void* bytes, size_t count, off_t offset)
{
    struct stat status = {};
    fstat(file, &status);
    if (offset + static_cast<off_t>(count) > status.st_size && writesLeft-- <= 0) {
        errno = ENOSPC;
        return -1;
    }
    return pwrite(file, bytes, count, offset);
}

[[noreturn]] void runChild(int writes, const std::function<void()>& work) noexcept
{
    writesLeft = writes;
    replaceWriteCall(writeOrDie);
    work();
    _exit(0);
}

} // namespace

bool killedAfter(int writes, const std::function<void()>& work)
{
    const pid_t child = fork();
    if (child == 0)
        runChild(writes, work);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        throw std::runtime_error("No child process could be started.");
    const bool killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    if (!killed && status != 0)
        throw std::runtime_error("The work failed by itself.");
    return killed;
}

NearlyFullDisk::NearlyFullDisk(int writes)
{
    writesLeft = writes;
    replaceWriteCall(writeIfRoom);
}

NearlyFullDisk::~NearlyFullDisk()
{
    replaceWriteCall(nullptr);
}

} // namespace tl::testing
