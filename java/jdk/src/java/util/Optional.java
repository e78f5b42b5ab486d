package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A value that may be absent. */
public final class Optional<T> {
    private static final Optional<Object> EMPTY = new Optional<Object>(null);
    private final T value;

    private Optional(T value) {
        this.value = value;
    }

    public static <T> Optional<T> empty() {
        return (Optional<T>) EMPTY;
    }

    public static <T> Optional<T> of(T value) {
        return new Optional<T>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? (Optional<T>) EMPTY : new Optional<T>(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public T get() {
        if (value == null) {
            throw new NoSuchElementException("No value present");
        }
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) {
            action.accept(value);
        }
    }

    public Optional<T> filter(Predicate<? super T> test) {
        return value == null || test.test(value) ? this : (Optional<T>) EMPTY;
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> mapper) {
        return value == null ? (Optional<U>) EMPTY : Optional.<U>ofNullable(mapper.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, Optional<U>> mapper) {
        return value == null ? (Optional<U>) EMPTY : Objects.requireNonNull(mapper.apply(value));
    }

    public T orElse(T other) {
        return value != null ? value : other;
    }

    public T orElseGet(Supplier<? extends T> other) {
        return value != null ? value : other.get();
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exception) throws X {
        if (value == null) {
            throw exception.get();
        }
        return value;
    }

    public boolean equals(Object o) {
        return o instanceof Optional && Objects.equals(value, ((Optional<?>) o).value);
    }

    public int hashCode() {
        return Objects.hashCode(value);
    }

    public String toString() {
        return show("Optional");
    }

    String show(String type) {
        return value == null ? type + ".empty" : type + "[" + value + "]";
    }
}
