// Package bench times mrplay against real Hadoop, and the page against its budgets.
//
// It is tests under the build tag bench, which `make bench` runs. docs/performance.md gives the method.
package bench
