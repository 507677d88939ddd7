#pragma once

#include <functional>

/// Mishaps at an exact point of SQLite's work, brought about by replacing the system call with which it writes.
namespace tl::testing {

/// Runs `work` in a child process that is killed just before its write number `writes`, counting from 0.
/// Returns false if the work ended before that. No database may be open in this process meanwhile.
bool killedAfter(int writes, const std::function<void()>& work);

/// While this lives, the disk has room for so many writes that make a file longer.
class NearlyFullDisk {
public:
    explicit NearlyFullDisk(int writes);
    ~NearlyFullDisk();
    NearlyFullDisk(const NearlyFullDisk&) = delete;
    NearlyFullDisk& operator=(const NearlyFullDisk&) = delete;
};

} // namespace tl::testing
