package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shop.pages.CartPage;
import shop.pages.LoginPage;

class CartTest {
    private LoginPage loginPage;

    @BeforeEach
    void openShop() {
        loginPage = new LoginPage();
    }

    @Test
    void addsProducts() {
        // Log in as "ann"
        CartPage cart = loginPage.logIn("ann", "secret");
        // Add 2 "Teapot" to the cart
        cart.addProduct("Teapot", 2);
        // Verify that the cart has 2 items
        assertEquals(2, cart.itemCount());
    }

    @Test
    void removesAProductOnce() {
        // Log in as "bob"
        CartPage cart = loginPage.logIn("bob", "secret");
        // Add 1 "Kettle" to the cart
        cart.addProduct("Kettle", 1);
        // Remove "Kettle" from the cart
        cart.removeProduct("Kettle");
        // Verify that removing it again fails
        assertThrows(IllegalStateException.class, () -> cart.removeProduct("Kettle"));
    }
}
