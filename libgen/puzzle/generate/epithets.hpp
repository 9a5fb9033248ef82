// The first words of levels' names.
#pragma once

#include <string_view>

namespace dropforge::puzzle {

inline constexpr std::string_view kEpithets[] = {
    "Amber",   "Ancient", "Bold",   "Brittle", "Candy",  "Clever", "Copper",  "Coral",
    "Crystal", "Dizzy",   "Dusky",  "Fickle",  "Gilded", "Hidden", "Hollow",  "Jolly",
    "Little",  "Lucky",   "Marble", "Merry",   "Misty",  "Nimble", "Patient", "Proud",
    "Quiet",   "Royal",   "Secret", "Silver",  "Sleepy", "Sly",    "Tangled", "Velvet"};

}  // namespace dropforge::puzzle
