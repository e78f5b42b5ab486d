package java.util;

/** A collection that gives up its elements from the head. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E e);

    E remove();

    E poll();

    E element();

    E peek();
}
