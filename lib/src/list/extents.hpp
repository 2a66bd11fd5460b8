#pragma once

#include <cstddef>
#include <vector>

namespace stage {

/// Where each line of a list starts. A line's pitch is its size and the gap after it; one that has not been measured
/// is taken to have the mean of those that have. Queries take constant time while all pitches are equal, and
/// logarithmic time after that.
class Extents {
public:
    std::size_t count() const { return pitches_.size(); }
    /// Whether any line has ever been measured, so that there is an estimate.
    bool has_estimate() const { return estimate_ > 0; }
    bool is_measured(std::size_t line) const { return pitches_[line] >= 0; }
    bool has_pitch(std::size_t line, float pitch) const;

    /// `line` may be `count()`, which gives the total.
    double start(std::size_t line);
    /// The nearest, for a position outside them all. There must be a line.
    std::size_t line_at(double position);

    void measure(std::size_t line, float pitch);
    void insert(std::size_t line);
    void erase(std::size_t line);
    void resize(std::size_t count);
    /// Forgets all but the estimate.
    void forget();

private:
    struct Measured {
        double pitch = 0;
        std::ptrdiff_t lines = 0;

        void operator+=(const Measured& more) {
            pitch += more.pitch;
            lines += more.lines;
        }
    };
    static constexpr float unknown = -1;

    Measured of(std::size_t line) const { return is_measured(line) ? Measured{pitches_[line], 1} : Measured{}; }
    double extent(const Measured& measured, std::size_t lines) const;
    void set(std::size_t line, float pitch);
    void complete_sums();
    void drop_sums_from(std::size_t line);

    std::vector<float> pitches_;
    Measured all_;
    double estimate_ = 0;
    bool varies_ = false;
    /// A Fenwick tree over as many of the first lines as it is long. It is completed when next needed.
    std::vector<Measured> sums_;
};

} // namespace stage
