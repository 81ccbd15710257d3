#pragma once

namespace bayesboard {

/// A page has views for the lesson and for practice. Presenting shows slides instead.
enum class Mode { Lesson, Present, Practise };

} // namespace bayesboard
