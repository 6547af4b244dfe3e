// Usage: application-counts GPU BITCODE [--check]
// Runs the application kernels on the simulator, checks their results, and prints what they executed as --stats=FILE would.

#include "benchmarks/applications/Trial.h"
#include "runtime/simulator/Checks.h"
#include "runtime/simulator/Simulator.h"
#include "runtime/simulator/observers/Counts.h"

#include <iostream>

using namespace libspirv;

int main(int argc, char **argv) try {
  if (argc != 3 && (argc != 4 || argv[3] != std::string_view("--check")))
    throw device::Error("give a GPU, a bitcode file, and --check or nothing");
  constexpr unsigned Groups = 64;
  simulator::Observation observation;
  simulator::Options options;
  options.observation = &observation;
  const std::unique_ptr device = simulator::createSimulator(device::Gpu::parse(argv[1]), options);

  std::string mistakes;
  const auto report = [&](const std::string &mistake) { mistakes += mistake.empty() ? "" : '\n' + mistake; };
  std::optional<simulator::Checks> checks;
  if (argc == 4)
    checks.emplace(observation, [&](const simulator::Finding &finding) { report(finding.text()); }).attachTo(options);
  simulator::CountTable table;
  simulator::Counts counts(std::bind_front(&simulator::CountTable::add, &table));
  observation.observers.push_back(&counts);
  observation.followsBlocks = true;

  const std::unique_ptr program = applications::loadFile(*device, argv[2]);
  for (const applications::Problem &problem : applications::problems(Groups, device->properties().gpu.lanes)) {
    applications::Trial trial(*device, problem, Groups);
    trial.run(*program);
    report(trial.mistake());
  }
  if (!mistakes.empty())
    throw device::Error(argv[2], " is wrong:", mistakes);
  std::cout << table.json();
} catch (const std::exception &error) {
  std::cerr << "application-counts: error: " << error.what() << '\n';
  return 1;
}
