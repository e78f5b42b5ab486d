package java.util;

/**
 * A search tree over one crowded bin of a HashMap. The bin stays a linked list, and the tree's
 * shape decides its order as in Java: a new node follows its parent, and the root comes first.
 */
final class BinTree<K, V> extends RedBlackTree<HashMap.Node<K, V>, Object> {
    /** Indexes the list that starts at first, without reordering it. */
    BinTree(HashMap.Node<K, V> first) {
        for (HashMap.Node<K, V> e = first; e != null; e = e.next) {
            insert(e);
        }
    }

    /** Indexes entry, and returns its parent at that moment. */
    HashMap.Node<K, V> insert(HashMap.Node<K, V> entry) {
        Node<HashMap.Node<K, V>, Object> parent = null;
        boolean onLeft = false;
        for (Node<HashMap.Node<K, V>, Object> n = root; n != null; n = n.child(onLeft)) {
            int sign = compare(entry.hash, entry.key, n.key);
            onLeft = (sign != 0 ? sign : breakTie(entry.key, n.key.key)) <= 0;
            parent = n;
        }
        attach(parent, onLeft, entry, null);
        return parent == null ? null : parent.key;
    }

    HashMap.Node<K, V> find(int hash, Object key) {
        Node<HashMap.Node<K, V>, Object> node = search(root, hash, key);
        return node == null ? null : node.key;
    }

    void remove(HashMap.Node<K, V> entry) {
        Node<HashMap.Node<K, V>, Object> node = search(root, entry.hash, entry.key);
        if (node == null || node.key != entry) { // The key has been changed since it was put.
            node = end(true);
            while (node.key != entry) {
                node = node.neighbour(false);
            }
        }
        delete(node);
    }

    /** Reports whether Java would give up the tree at the next removal. */
    boolean isSmall() {
        return root.right == null || root.left == null || root.left.left == null;
    }

    /** Moves the root to the front of the list, and returns it. */
    HashMap.Node<K, V> rootToFront(HashMap.Node<K, V> first) {
        HashMap.Node<K, V> top = root.key;
        top.next = HashMap.without(first, top);
        return top;
    }

    private Node<HashMap.Node<K, V>, Object> search(
            Node<HashMap.Node<K, V>, Object> node, int hash, Object key) {
        while (node != null) {
            HashMap.Node<K, V> e = node.key;
            if (e.hash == hash && Objects.equals(key, e.key)) {
                return node;
            }
            int sign = compare(hash, key, e);
            Node<HashMap.Node<K, V>, Object> found =
                    sign == 0 ? search(node.right, hash, key) : null;
            if (found != null) {
                return found;
            }
            node = sign <= 0 ? node.left : node.right;
        }
        return null;
    }

    /** Only the JDK's own keys are compared, which are known to be Comparable to themselves. */
    private static int compare(int hash, Object key, HashMap.Node<?, ?> e) {
        if (hash != e.hash) {
            return hash < e.hash ? -1 : 1;
        }
        boolean ordered =
                key instanceof Comparable
                        && e.key != null
                        && key.getClass() == e.key.getClass()
                        && (key instanceof String || key.getClass().getName().startsWith("java."));
        return ordered ? ((Comparable<Object>) key).compareTo(e.key) : 0;
    }

    private static int breakTie(Object a, Object b) {
        int sign =
                a == null || b == null
                        ? 0
                        : a.getClass().getName().compareTo(b.getClass().getName());
        return sign != 0
                ? sign
                : Integer.compare(System.identityHashCode(a), System.identityHashCode(b));
    }
}
