package java.lang;

import java.util.function.Supplier;

/** A variable that has one value in each thread. */
public class ThreadLocal<T> {
    /** A link in a thread's list of values. */
    static final class Entry {
        ThreadLocal<?> variable;
        Object value;
        Entry next;

        Entry(ThreadLocal<?> variable, Object value, Entry next) {
            this.variable = variable;
            this.value = value;
            this.next = next;
        }
    }

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(final Supplier<? extends S> supplier) {
        return new ThreadLocal<S>() {
            protected S initialValue() {
                return supplier.get();
            }

        };
    }

    protected T initialValue() {
        return null;
    }

    public T get() {
        Entry entry = find();
        if (entry != null) {
            return (T) entry.value;
        }
        T value = initialValue();
        store(value);
        return value;
    }

    public void set(T value) {
        store(value);
    }

    public void remove() {
        Thread thread = Thread.currentThread();
        Entry head = new Entry(null, null, thread.locals);
        for (Entry entry = head; entry.next != null; entry = entry.next) {
            if (entry.next.variable == this) {
                entry.next = entry.next.next;
                break;
            }
        }
        thread.locals = head.next;
    }

    private Entry find() {
        Entry entry = Thread.currentThread().locals;
        while (entry != null && entry.variable != this) {
            entry = entry.next;
        }
        return entry;
    }

    private void store(T value) {
        Entry entry = find();
        if (entry != null) {
            entry.value = value;
        } else {
            Thread thread = Thread.currentThread();
            thread.locals = new Entry(this, value, thread.locals);
        }
    }

    /** Returns the values that a new thread starts with. */
    static Entry inherit(Entry parent) {
        Entry inherited = null;
        for (Entry entry = parent; entry != null; entry = entry.next) {
            if (entry.variable instanceof InheritableThreadLocal) {
                InheritableThreadLocal<Object> variable = (InheritableThreadLocal<Object>) entry.variable;
                inherited = new Entry(variable, variable.childValue(entry.value), inherited);
            }
        }
        return inherited;
    }
}
